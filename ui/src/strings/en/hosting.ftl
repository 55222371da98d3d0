## Hosting on the local network

hosting = Host on this network
hosting-about = Phones on your Wi-Fi scan a code. No internet needed.
hosting-how = Friends on the same Wi-Fi scan a code and play in their browser. Only this network can connect, until you stop or close Mancala.
hosting-apps-only = This copy of Mancala was built without the browser version, so it hosts for other Mancala apps only. Your friend pastes the link into theirs.
hosting-no-network = This computer is not on a home network. Connect it to the same Wi-Fi as your friend, or to a phone’s hotspot.
hosting-look = Look again
hosting-network = This computer’s address
hosting-network-about = The system calls this connection { $name }. Choose the one that your friends are on.
hosting-players = Who plays
hosting-players-host = You and a friend
hosting-players-host-about = You play here, and your friend takes the other seat.
hosting-players-others = Two others
hosting-players-others-about = Both use the same invitation, and you watch.
hosting-start = Start hosting
hosting-invite = Invite
hosting-again = Host again
hosting-again-about = Earlier games go on at { $address }. Friends open the link that they had.

## The sign

hosting-at = Hosting at { $address }.
hosting-nobody = Nobody yet? Check that they are on the same Wi-Fi, and that this computer’s firewall lets Mancala in.
hosting-stop = Stop
hosting-off = This game waits until you host again.
hosting-elsewhere = This game waits until you host at { $address }.

## Why hosting did not start

hosting-network_gone = This computer no longer has the address { $where }. Connect to the same network as before, or start a new game.
hosting-port_taken = Another program is using { $where }, or the system does not let Mancala use it.
hosting-not_stored = The games hosted at { $where } could not be opened. The disk may be full, or their file may be damaged or from a newer Mancala.
