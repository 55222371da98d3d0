mode-classic = Klasiko
mode-classic-about = Paramihan ng buto
mode-classic-gist = Ihulog ang huling buto sa imbakan mo para tumira ulit, o sa bakante mong bahay para kumain. Panalo ang may pinakamaraming buto.
mode-rivals = Karibal
mode-rivals-about = Karera sa anim na board
mode-online = Online
mode-friend = Magkaibigan

mode-oware = Oware
mode-oware-about = Ghana, Kanlurang Aprika at Caribbean
mode-oware-gist = Kainin ang bahay ng kalaban kapag naging dalawa o tatlo ito sa huli mong buto. Unahan sa 25.
mode-toguz = Toguz Kumalak
mode-toguz-about = Kazakhstan at Kyrgyzstan
mode-toguz-gist = Gawing even ang bahay ng kalaban para kainin ito, o tatlo para maging iyo na. Unahan sa 82.
mode-mangala = Mangala
mode-mangala-about = Türkiye, sa tahanan at mga torneo sa paaralan
mode-mangala-gist = Gawing even ang bahay ng kalaban para kainin ito. Sa unang maubusan ang lahat ng natira.
mode-avalanche = Avalanche
mode-avalanche-about = Nilalaro sa telepono, sa text
mode-avalanche-gist = Kapag natapos sa may holen, damputin lahat at ituloy ang hasik. Walang kainan.
mode-congkak = Sungka
mode-congkak-about = Pilipinas; Congkak sa Malaysia at Indonesia
mode-congkak-gist = Kapag natapos sa may sigay, damputin lahat at ituloy ang hasik. Tapusin sa bakante mong bahay para kumain.
toguz-for-short = Toguz

to-congkak = Tradisyonal na Sungka
to-congkak-about = Para sa tuloy-tuloy na hasik, gaya sa Pilipinas, mag-Sungka.

learn-offer = Baguhan sa { name-of-variant }?
learn-rules = Tuntunin
avalanche-start = Simula
avalanche-even = Pantay
avalanche-even-about = Apat na holen bawat bahay. Kayang tiyakin ng mauuna ang panalo.
avalanche-deal = Binalasa
avalanche-deal-about = Hindi pantay ang mga bahay, at iba bawat laro. Walang mananalo sa unang turno.
from-a-deal = binalasa
mangala-length = Laban
mangala-single = Isang laro
mangala-match = Serye ng lima
mangala-match-about = 1 puntos ang panalo at ½ ang tabla. Salitan kung sino ang una.
start-match = Simulan

level = Antas ni Pepper
seeds-a-pit = Buto bawat bahay sa Klasiko
empty-captures = Kain kahit bakante
empty-captures-about = Mapupunta sa imbakan mo ang huling butong nahulog sa bakante mong bahay, kahit bakante ang katapat.
level-gentle-about = Madalas, kung ano lang ang maibigan niya. Bagay sa unang laro.
level-steady-about = Tanaw niya ang susunod na apat na tira, at bantay siya sa kain.
level-sharp-about = Tanaw niya ang labindalawang tira o higit pa. Magplano ka.
level-master-perfect = Perpekto kung patas ang simula: wala siyang pinapalampas na panalo o tabla.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Perpekto sa mga board na nalutas na; sa iba, sinlakas ng kaya sa isang segundo.
   *[other] Sinlakas ng kaya sa isang segundong pag-iisip, pero hindi perpekto sa larong ito.
}
level-sharp-unsolved = Malayo ang tanaw niya at bihirang may makalusot. Magplano ka.
strength-more = Iba pang lakas, at partida
strength-of-twenty = Lakas { $strength } sa { $most }
strength-about = { $level ->
    [gentle] Kita niya ang maiikling tira at halatang kain, pero hindi ang kailangan pang bilangin nang husto.
   *[other] Mas malayo ang tanaw niya kaysa Matatag, pero hindi kasinlayo ng Matinik.
}
match-me = Tapatan ako
match-me-about = Pinipili niya ang lakas niya sa pagitan ng mga laro, batay sa mga resulta mong walang bawi o tip.
match-me-next = { $rating } ang rating mo sa larong ito, kaya lakas { $strength } siya sa susunod.
handicap = Partida
handicap-none = Wala
handicap-seeds = { $count ->
    [one] { $count } buto
   *[other] { $count } na buto
} para kay { $name }
handicap-seeds-yours = { $count ->
    [one] { $count } buto
   *[other] { $count } na buto
} para sa iyo
handicap-about = Diretso ang mga ito sa imbakan mula sa kabilang hanay.
handicap-uncounted = Hindi binibilang ang ganitong laro sa estadistika o rating mo.
board-sungka-about = Pitong bahay na tigpito. Malalaking dakot, mahahabang ikot.
board-kalaha-about = Anim na bahay na tig-apat. Ang board ng Klasiko, pero karera.
board-sprint-about = Apat na bahay na tigatlo. Isang minuto lang; mahalaga bawat perlas.
board-pyramid-about = Isa hanggang anim ang laman. Tagilid, at maaga ang mga bitag.
board-heavy-about = Limang bahay na tig-anim. Siksikan: bawat tira, may bigay sa kalaban.
board-grand-about = Walong bahay na tig-anim. Para sa mahahabang kadena at plano.
board-target = Unahan sa { $target }

tally-won = Panalo
tally-tied = Tabla
tally-lost = Talo
