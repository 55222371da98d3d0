pepper-greets = Kumusta! Laro tayo?
pepper-greets-sungka = Dakot-dakot! Karera tayo?
pepper-greets-solved = Perpekto ako sa board na ito.
pepper-greets-unsolved = Kahit ako, nagkakamali rito.
pepper-idle = { $variant ->
    [0] Huwag magmadali.
    [1] Ang ganda ng laban.
   *[2] Ano kaya ang tira mo?
}
pepper-thinking = { $variant ->
    [0] Tingnan ko nga…
    [1] Hmm, nagbibilang…
   *[2] Sandali lang…
}
pepper-admires = { $variant ->
    [0] Galing magbilang!
    [1] Saktong-sakto!
   *[2] Sige, isa pa!
}
pepper-surprised = { $variant ->
    [0] Uy, talas ng mata!
    [1] Iniipon ko iyon, e!
   *[2] Grabeng kain iyan!
}
pepper-pleased = { $variant ->
    [0] Ako na ang bahala rito.
    [1] Pasensiya, natukso ako.
   *[2] Kaunting ani para sa akin.
}
pepper-won = { $variant ->
    [0] Gandang laban! Isa pa?
    [1] Ang saya! Ulit tayo?
   *[2] Makakabawi ka rin.
}
pepper-lost = { $variant ->
    [0] Ang ganda ng laro mo!
    [1] Pinaghirapan mo iyan!
   *[2] Galing! Isa pa?
}
pepper-tied = Patas na patas!
