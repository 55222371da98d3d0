pepper-greets = Olá! Vamos jogar?
pepper-greets-sungka = Mãos cheias! Uma corrida?
pepper-greets-solved = Neste tabuleiro eu não erro.
pepper-greets-unsolved = Neste até eu posso errar.
pepper-idle = { $variant ->
    [0] Sem pressa.
    [1] Que bela partida.
   *[2] O que será que vem aí?
}
pepper-thinking = { $variant ->
    [0] Deixe-me ver…
    [1] Hum, contando…
   *[2] Um momento…
}
pepper-admires = { $variant ->
    [0] Bem contado!
    [1] Em cheio!
   *[2] Vai, outra vez!
}
pepper-surprised = { $variant ->
    [0] Ui, que olho!
    [1] Eu queria essas!
   *[2] Que captura!
}
pepper-pleased = { $variant ->
    [0] Eu cuido destas.
    [1] Desculpe, não resisti.
   *[2] Uma colheita para mim.
}
pepper-won = { $variant ->
    [0] Bom jogo! Mais um?
    [1] Foi divertido. De novo?
   *[2] Na próxima você ganha.
}
pepper-lost = { $variant ->
    [0] Muito bem jogado!
    [1] Você mereceu!
   *[2] Bravo! Mais uma?
}
pepper-tied = Empate perfeito!
