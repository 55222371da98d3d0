bosses = Chefes
boss-rank = Chefe { $rank } de { $of }
boss-caption = Chefe { $rank } · { name-of-board }
boss-stars = { $count } de { $of } estrelas
boss-locked = Fechado
boss-barred = Vença { name-of-boss } primeiro.
boss-meet = Ver { name-of-boss }
boss-play = Jogar
boss-continue = Continuar
boss-next = Novo chefe
boss-tied = Empate não decide. De novo!
boss-beaten = Você venceu { name-of-boss }!
boss-new-star = { $count ->
    [one] Uma nova estrela!
   *[other] { $count } novas estrelas!
}
boss-champion = Você venceu todos!
boss-board = { name-of-board }, até { $target }. Você começa.
boss-conditions = Estrelas
boss-condition-win = Ganhe
boss-condition-unaided = Ganhe sem desfazer nem dicas
boss-condition-feat = { $kind ->
    [capture] Faça isso e capture { $count } ou mais de uma vez
    [chain] Faça isso com { $count } jogadas extras seguidas
    [lead] Faça isso e termine { $count } ou mais à frente
   *[shield] Faça isso sem perder mais de { $count } de uma vez
}
boss-earned = Obtida:
style-heaver = Mão cheia
style-heaver-about = Adora semear a casa mais cheia. Veja onde vai terminar e deixe uma captura à espera.
style-hoarder = Avarento
style-hoarder-about = Detesta largar pérolas. Montes não ganham corridas, e uma casa vazia em frente pode levar um.
style-chainer = Em cadeia
style-chainer-about = Agarra a jogada extra, haja o que houver. Uma pérola a mais estraga a cadeia.
style-raider = Pirata
style-raider-about = Não resiste a uma captura. Deixe uma pequena como isca e leve algo maior.
style-guard = Guarda
style-guard-about = Foge de qualquer ameaça. Continue ameaçando, e é você quem escolhe as jogadas.
boss-pip-title = Piu, o Pintinho
boss-pip-says = { $mood ->
    [pleased] Viva, ganhei umas!
    [surprised] Piu! Onde estão?
    [won] Ganhei? Ganhei!
    [lost] Você sabe muito!
   *[idle] Que monte! É meu! Piu!
}
boss-hazel-title = Avelã, a Esquilinha
boss-hazel-says = { $mood ->
    [pleased] Mais para a despensa!
    [surprised] Minha bela reserva!
    [won] Quem guarda, tem.
    [lost] Guardei demais, não foi?
   *[idle] Estas são para o inverno.
}
boss-lily-title = Lili, a Rã
boss-lily-says = { $mood ->
    [pleased] Glup. Que delícia.
    [surprised] Até dei um pulo!
    [won] Um salto à frente!
    [lost] Saltei longe demais.
   *[idle] Salta, salta e salta mais!
}
boss-bandit-title = Bandido, o Guaxinim
boss-bandit-says = { $mood ->
    [pleased] Achado não é roubado!
    [surprised] Ei! Esse truque é meu!
    [won] Uma fuga perfeita.
    [lost] Com a pata na massa!
   *[idle] Belas pérolas. E sem guarda.
}
boss-bramble-title = Espeto, o Ouriço
boss-bramble-says = { $mood ->
    [pleased] Oh! Eram suas?
    [surprised] Ai! Espinhos em pé!
    [won] São e salvo.
    [lost] Vou me enrolar aqui.
   *[idle] Não tão perto, por favor.
}
boss-tusk-title = Dentuça, a Morsa
boss-tusk-says = { $mood ->
    [pleased] Bela pescaria!
    [surprised] Com mil trovões!
    [won] Porão cheio, bom vento!
    [lost] Afundei, pelos bigodes!
   *[idle] Força! Quanto mais, melhor.
}
boss-bruno-title = Bruno, o Urso
boss-bruno-says = { $mood ->
    [pleased] Doce como mel.
    [surprised] Quem mexeu na minha casa?
    [won] Agora, uma boa soneca.
    [lost] Acordei tarde demais.
   *[idle] Sem pressa. O que é meu, é meu.
}
boss-juniper-title = Faísca, a Lebre
boss-juniper-says = { $mood ->
    [pleased] Piscou, perdeu.
    [surprised] Espera, espera!
    [won] Que lentidão!
    [lost] A tartaruga outra vez, não!
   *[idle] Minha vez! Ah, e de novo.
}
boss-moss-title = Musgo, a Tartaruga
boss-moss-says = { $mood ->
    [pleased] Quem espera, alcança.
    [surprised] Ora. Essa é nova.
    [won] Devagar se vai ao longe.
    [lost] Uma lição, na minha idade!
   *[idle] Cem anos, e nunca me roubaram.
}
boss-vesper-title = Vésper, a Raposa
boss-vesper-says = { $mood ->
    [pleased] Que descuido o seu.
    [surprised] Oh, quanta astúcia.
    [won] Uma noite encantadora.
    [lost] Enganada, eu? Que novidade.
   *[idle] Deixe algo para mim, sim?
}
boss-inky-title = Tintas, o Polvo
boss-inky-says = { $mood ->
    [pleased] Tinha um braço livre.
    [surprised] Quase soltei tinta!
    [won] Palmas a oito braços!
    [lost] Você me deu um nó.
   *[idle] Oito braços, oito jogadas. Vamos?
}
boss-ember-title = Brasa, o Dragão
boss-ember-says = { $mood ->
    [pleased] Para o meu tesouro.
    [surprised] Como ousa?
    [won] Volte quando crescer.
    [lost] A coroa agora é sua.
   *[idle] No fim, toda pérola é minha.
}
result-counted-boss = Esta partida já contou. Suas melhores estrelas ficam guardadas.
