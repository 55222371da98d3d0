hosting = Mag-host sa network
hosting-about = Mag-scan ng code ang mga ka-Wi-Fi mo. Kahit walang internet.
hosting-how = Mag-i-scan ng code ang mga kaibigang nasa parehong Wi-Fi at maglalaro sa browser nila. Ang network lang na ito ang makakakonekta, hanggang ihinto mo o isara ang Mancala.
hosting-apps-only = Binuo ang kopyang ito ng Mancala nang walang bersiyong pang-browser, kaya para lang sa ibang Mancala app ito makakapag-host. Ipe-paste ng kaibigan mo ang link sa app niya.
hosting-no-network = Wala sa network ng bahay ang computer na ito. Ikonekta ito sa Wi-Fi na gamit ng kaibigan mo, o sa hotspot ng telepono.
hosting-look = Hanapin ulit
hosting-network = Address ng computer na ito
hosting-network-about = { $name } ang tawag ng system sa koneksiyong ito. Piliin ang gamit ng mga kaibigan mo.
hosting-players = Maglalaro
hosting-players-host = Ikaw at kaibigan
hosting-players-host-about = Dito ka maglalaro, at sa kaibigan mo ang kabilang puwesto.
hosting-players-others = Dalawang iba
hosting-players-others-about = Iisang imbitasyon ang gamit nila, at manonood ka.
hosting-start = Mag-host na
hosting-invite = Mag-aya
hosting-again = Mag-host ulit
hosting-again-about = Tuloy ang mga dating laro sa { $address }. Bubuksan ng mga kaibigan ang dati nilang link.

hosting-at = Nagho-host sa { $address }.
hosting-nobody = Wala pa? Tiyaking nasa parehong Wi-Fi sila, at pinapapasok ng firewall ng computer na ito ang Mancala.
hosting-stop = Itigil
hosting-off = Maghihintay ang larong ito hanggang mag-host ka ulit.
hosting-elsewhere = Maghihintay ang larong ito hanggang mag-host ka sa { $address }.

hosting-network_gone = Hindi na { $where } ang address ng computer na ito. Kumonekta sa dating network, o magsimula ng bagong laro.
hosting-port_taken = May ibang program na gumagamit ng { $where }, o ayaw itong ipagamit ng system sa Mancala.
hosting-not_stored = Hindi mabuksan ang mga larong naka-host sa { $where }. Baka puno ang disk, o sira o galing sa mas bagong Mancala ang file ng mga ito.
