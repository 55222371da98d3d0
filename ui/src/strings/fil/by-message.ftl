by-message = Sa mensahe
by-message-note = Link sa chat ang bawat turno.
by-message-about = Tumira at ipadala ang link sa kahit anong chat. Bubuksan ito ng kaibigan mo at sasagot sa parehong paraan.
by-message-start = Simulan
by-message-games = Mga laro mo
by-message-awaits-move = Ikaw na
by-message-awaits-sending = Handang ipadala
by-message-awaits-reply = Naghihintay ng sagot
by-message-forget = Alisin ang larong ito?
by-message-forget-about = Hindi sasabihan ang kaibigan mo. Babalik ito kapag binuksan mo ang huli niyang link.
by-message-forget-yes = Alisin

by-message-friend = Kaibigan
by-message-send-now = Ipadala na ang tira mo.
by-message-send-start = Mauuna ang kaibigan mo. Ipadala sa kanya ang link.
by-message-waiting = Buksan ang link ng kaibigan mo pagdating nito.
by-message-ownLink = Sarili mong link iyon, hindi sa kaibigan mo.
by-message-oldLink = Lumang link iyon. Ito na ang laro ngayon.
by-message-otherMoves = Iba ang mga tira sa link na ito kaysa sa laro mo. Parehong itinabi.

by-message-send = Ipadala
by-message-send-ending = Ipadala ang resulta
by-message-again = Ulitin
by-message-done = Naipadala ko na
by-message-send-about = { $stage ->
    [start] Kaibigan mo ang unang titira. Ipadala sa kanya ang link.
    [ending] Hindi pa nakikita ng kaibigan mo ang wakas. Ipadala sa kanya ang link.
   *[turn] Nasa link ang buong laro. Kapag naipadala na, hindi na mababawi ang tira mo.
}
by-message-text = { $stage ->
    [start] Isa pang Mancala? Ikaw ang una.
    [ending] Tingnan kung paano natapos ang Mancala natin.
   *[turn] Ikaw na sa Mancala.
}
by-message-needs-app = Kailangan ng kaibigan mo ang Mancala app, at ipe-paste niya ito sa Magkaibigan.
by-message-too-long = Sobrang dami ng tira sa larong ito para sa isang link.
by-message-reply = Buksan ang sagot
by-message-reply-link = Link ng kaibigan mo
by-message-reply-about = Kung hindi bumukas dito ang link ng kaibigan mo pag-tap, kopyahin ang mensahe at i-paste sa ibaba.

share-this-board = Ibahagi ang board
share-this-board-note = Ang laro o posisyong ito, bilang link.
share-board-about = Mga tira ang laman ng link, walang pangalan. Puwede itong isa-isahin, siyasatin o ituloy ng sinumang magbukas.
share-game = Buong laro
share-game-text = Tingnan mo ang larong ito ng Mancala.
share-position = Posisyong ito
share-position-text = Ano ang tira mo rito?
