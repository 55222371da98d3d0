pepper-greets = Merhaba! Oynayalım mı?
pepper-greets-sungka = Avuçlar dolu! Yarışalım mı?
pepper-greets-solved = Bu tahtada kusursuzum.
pepper-greets-unsolved = Bunda ben bile şaşırabilirim.
pepper-idle = { $variant ->
    [0] Acele etme.
    [1] Ne güzel bir oyun.
   *[2] Bakalım ne yapacaksın.
}
pepper-thinking = { $variant ->
    [0] Dur bakayım…
    [1] Hımm, sayıyorum…
   *[2] Bir saniye…
}
pepper-admires = { $variant ->
    [0] Güzel saydın!
    [1] Tam isabet!
   *[2] Haydi, bir daha!
}
pepper-surprised = { $variant ->
    [0] Ooo, iyi gördün!
    [1] Onları saklıyordum!
   *[2] Ne vurgun ama!
}
pepper-pleased = { $variant ->
    [0] Bunlar bana emanet.
    [1] Pardon, dayanamadım.
   *[2] Bana da küçük bir hasat.
}
pepper-won = { $variant ->
    [0] İyi oyundu! Bir daha?
    [1] Çok eğlendim. Tekrar?
   *[2] Bir dahakine yenersin.
}
pepper-lost = { $variant ->
    [0] Harika oynadın!
    [1] Bunu hak ettin!
   *[2] Bravo! Bir daha?
}
pepper-tied = Tam başa baş!
