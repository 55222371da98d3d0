bosses = Jefes
boss-rank = Jefe { $rank } de { $of }
boss-caption = Jefe { $rank } · { name-of-board }
boss-stars = { $count } de { $of } estrellas
boss-locked = Cerrado
boss-barred = Vence antes a { name-of-boss }.
boss-meet = Conoce a { name-of-boss }
boss-play = Jugar
boss-continue = Continuar
boss-next = Próximo jefe
boss-tied = Un empate no vale. ¡Otra vez!
boss-beaten = ¡Venciste a { name-of-boss }!
boss-new-star = { $count ->
    [one] ¡Nueva estrella!
   *[other] ¡{ $count } estrellas nuevas!
}
boss-champion = ¡Los venciste a todos!
boss-board = { name-of-board }, meta de { $target }. Empiezas tú.
boss-conditions = Estrellas
boss-condition-win = Gana
boss-condition-unaided = Gana sin deshacer ni pistas
boss-condition-feat = { $kind ->
    [capture] Además, captura { $count } o más de una vez
    [chain] Además, logra { $count } turnos extra seguidos
    [lead] Además, termina con { $count } o más de ventaja
   *[shield] Además, nunca pierdas más de { $count } de una vez
}
boss-earned = Conseguida:

style-heaver = Fuerza
style-heaver-about = Le encanta sembrar el hoyo más lleno. Mira dónde terminará y ten lista una captura.
style-hoarder = Ahorro
style-hoarder-about = Odia soltar perlas. Los montones no ganan carreras, y un hoyo vacío enfrente puede llevarse uno.
style-chainer = Cadenas
style-chainer-about = Va por el turno extra, haya lo que haya. Una perla de más arruina una cadena.
style-raider = Asalto
style-raider-about = No se resiste a una captura. Deja una pequeña de cebo y llévate algo mayor.
style-guard = Defensa
style-guard-about = Huye de toda amenaza, por pequeña que sea. Sigue amenazando y elegirás tú sus jugadas.

boss-pip-title = Pío el Pollito
boss-pip-says = { $mood ->
    [pleased] ¡Uy, atrapé unas!
    [surprised] ¡Pío! ¿Dónde están?
    [won] ¿Gané? ¡Gané!
    [lost] ¡Cuánto sabes!
   *[idle] ¡Qué montón! ¡Mío! ¡Pío!
}

boss-hazel-title = Avellana la Ardilla
boss-hazel-says = { $mood ->
    [pleased] ¡Más para la despensa!
    [surprised] ¡Mis provisiones!
    [won] Quien guarda, halla.
    [lost] Guardé demasiadas, ¿no?
   *[idle] Las guardo para el invierno.
}

boss-lily-title = Lili la Rana
boss-lily-says = { $mood ->
    [pleased] Glup. Deliciosas.
    [surprised] ¡Qué sobresalto!
    [won] ¡Un salto por delante!
    [lost] Eso me lo salté.
   *[idle] ¡Salto, salto y otro salto!
}

boss-bandit-title = Bandido el Mapache
boss-bandit-says = { $mood ->
    [pleased] ¡Yo las vi primero!
    [surprised] ¡Eh! ¡Ese truco es mío!
    [won] Un golpe perfecto.
    [lost] Con las patas en la masa.
   *[idle] Bonitas perlas. Y sin vigilar.
}

boss-bramble-title = Púas el Erizo
boss-bramble-says = { $mood ->
    [pleased] ¡Oh! ¿Eran tuyas?
    [surprised] ¡Ay! ¡Púas arriba!
    [won] Sano y salvo.
    [lost] Mejor me hago un ovillo.
   *[idle] No tan cerca, por favor.
}

boss-tusk-title = Colmillo la Morsa
boss-tusk-says = { $mood ->
    [pleased] ¡Buena pesca!
    [surprised] ¡Rayos y centellas!
    [won] ¡Viento en popa!
    [lost] ¡A pique, por mis bigotes!
   *[idle] ¡A cargar! Cuantas más, mejor.
}

boss-bruno-title = Bruno el Oso
boss-bruno-says = { $mood ->
    [pleased] Dulces como la miel.
    [surprised] ¿Quién tocó mis perlas?
    [won] Y ahora, una buena siesta.
    [lost] Me despertaste muy tarde.
   *[idle] Sin prisa. Lo mío es mío.
}

boss-juniper-title = Menta la Liebre
boss-juniper-says = { $mood ->
    [pleased] Visto y no visto.
    [surprised] ¡Espera, espera!
    [won] ¡Ni me viste!
    [lost] ¡Otra vez lo de la tortuga!
   *[idle] ¡Me toca! Ah, y otra vez.
}

boss-moss-title = Musgo la Tortuga
boss-moss-says = { $mood ->
    [pleased] La paciencia rinde.
    [surprised] Vaya. Eso es nuevo.
    [won] Despacio se llega lejos.
    [lost] ¡Una lección, a mi edad!
   *[idle] Cien años, y ni un robo.
}

boss-vesper-title = Vésper el Zorro
boss-vesper-says = { $mood ->
    [pleased] Qué descuido el tuyo.
    [surprised] Oh, cuánta astucia.
    [won] Una velada encantadora.
    [lost] ¿Burlado yo? Qué novedad.
   *[idle] Déjame algo a mano, ¿sí?
}

boss-inky-title = Tintas el Pulpo
boss-inky-says = { $mood ->
    [pleased] Me sobraba un brazo.
    [surprised] ¡Casi suelto la tinta!
    [won] ¡Un aplauso a ocho brazos!
    [lost] Me dejaste hecho un nudo.
   *[idle] Ocho brazos, ocho turnos. ¿Vamos?
}

boss-ember-title = Brasa la Dragona
boss-ember-says = { $mood ->
    [pleased] A mi tesoro.
    [surprised] ¿Te atreves?
    [won] Vuelve cuando crezcas.
    [lost] Tuya es la corona.
   *[idle] Al final, toda perla es mía.
}

result-counted-boss = Esta partida ya contó. Conservas tus mejores estrellas.
