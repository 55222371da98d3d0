hosting = Héberger sur ce réseau
hosting-about = Les téléphones de ton Wi-Fi scannent un code. Sans Internet.
hosting-how = Tes amis sur le même Wi-Fi scannent un code et jouent dans leur navigateur. Seul ce réseau peut se connecter, jusqu’à ce que tu arrêtes ou fermes Mancala.
hosting-apps-only = Cette copie de Mancala n’inclut pas la version pour navigateur : elle n’accueille que d’autres applis Mancala. Ton ami colle le lien dans la sienne.
hosting-no-network = Cet ordinateur n’est pas sur un réseau local. Connecte-le au même Wi-Fi que ton ami, ou au partage de connexion d’un téléphone.
hosting-look = Actualiser
hosting-network = Adresse de cet ordinateur
hosting-network-about = Le système appelle cette connexion { $name }. Choisis celle où sont tes amis.
hosting-players = Qui joue
hosting-players-host = Toi et un ami
hosting-players-host-about = Tu joues ici, et ton ami prend l’autre place.
hosting-players-others = Deux autres
hosting-players-others-about = Les deux utilisent la même invitation, et tu regardes.
hosting-start = Héberger
hosting-invite = Inviter
hosting-again = Relancer
hosting-again-about = Les parties précédentes reprennent sur { $address }. Tes amis ouvrent le même lien qu’avant.

hosting-at = Tu héberges sur { $address }.
hosting-nobody = Toujours personne ? Vérifie que tes amis sont sur le même Wi-Fi, et que le pare-feu de cet ordinateur laisse passer Mancala.
hosting-stop = Arrêter
hosting-off = Cette partie attend que tu héberges de nouveau.
hosting-elsewhere = Cette partie attend que tu héberges sur { $address }.

hosting-network_gone = Cet ordinateur n’a plus l’adresse { $where }. Reconnecte-toi au même réseau qu’avant, ou lance une nouvelle partie.
hosting-port_taken = Un autre programme utilise { $where }, ou le système interdit à Mancala de s’en servir.
hosting-not_stored = Impossible d’ouvrir les parties hébergées sur { $where }. Le disque est peut-être plein, ou leur fichier est abîmé ou vient d’un Mancala plus récent.
