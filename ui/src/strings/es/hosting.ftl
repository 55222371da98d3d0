hosting = Alojar en esta red
hosting-about = Los teléfonos de tu wifi escanean un código. Sin internet.
hosting-how = Tus amigos, en tu misma red wifi, escanean un código y juegan en su navegador. Solo esta red puede conectarse, hasta que lo detengas o cierres Mancala.
hosting-apps-only = Esta copia de Mancala se creó sin la versión para navegador, así que solo aloja partidas para otras apps Mancala. Tu amigo pega el enlace en la suya.
hosting-no-network = Este equipo no está en una red doméstica. Conéctalo a la misma red wifi que tu amigo o al punto de acceso de un teléfono.
hosting-look = Reintentar
hosting-network = Dirección de este equipo
hosting-network-about = El sistema llama { $name } a esta conexión. Elige la que usan tus amigos.
hosting-players = Quién juega
hosting-players-host = Tú y un amigo
hosting-players-host-about = Tú juegas aquí y tu amigo ocupa el otro puesto.
hosting-players-others = Otros dos
hosting-players-others-about = Ambos usan la misma invitación y tú miras.
hosting-start = Alojar partida
hosting-invite = Invitar
hosting-again = Alojar de nuevo
hosting-again-about = Las partidas anteriores siguen en { $address }. Tus amigos abren el enlace que ya tenían.

hosting-at = Alojando en { $address }.
hosting-nobody = ¿Nadie aún? Comprueba que estén en la misma red wifi y que el firewall de este equipo deje pasar a Mancala.
hosting-stop = Parar
hosting-off = Esta partida espera a que vuelvas a alojarla.
hosting-elsewhere = Esta partida espera a que la alojes en { $address }.

hosting-network_gone = Este equipo ya no tiene la dirección { $where }. Conéctate a la misma red de antes o empieza otra partida.
hosting-port_taken = Otro programa está usando { $where }, o el sistema no deja que Mancala lo use.
hosting-not_stored = No se pudieron abrir las partidas alojadas en { $where }. Puede que el disco esté lleno, o que su archivo esté dañado o sea de un Mancala más nuevo.
