mode-classic = Klasik
mode-classic-about = Çok toplayan yener
mode-classic-gist = Son tohumun hazinene düşerse yine oynarsın, boş kuyuna düşerse karşıdakileri kaparsın. En çok tohum toplayan kazanır.
mode-rivals = Düello
mode-rivals-about = Altı tahtada yarış
mode-online = Çevrimiçi
mode-friend = Arkadaşla oyna

mode-oware = Oware
mode-oware-about = Gana, Batı Afrika ve Karayipler
mode-oware-gist = Son tohumun rakibin kuyusunu iki ya da üç yaparsa o kuyuyu kaparsın. 25’e ilk ulaşan kazanır.
mode-toguz = Dokuz Kumalak
mode-toguz-about = Kazakistan ve Kırgızistan
mode-toguz-gist = Rakibin kuyusunu çift yap, al; üç yap, hep senin olsun. 82’ye ilk ulaşan kazanır.
mode-mangala = Mangala
mode-mangala-about = Türkiye’de, evde ve okul turnuvalarında
mode-mangala-gist = Rakibin kuyusunu çift yap, taşları al. Bölgesi önce boşalan, kalan taşları alır.
mode-avalanche = Çığ
mode-avalanche-about = Telefonda, mesajla oynanır
mode-avalanche-gist = Dolu kuyuda bitirirsen hepsini alıp dağıtmayı sürdürürsün. Vurgun yoktur.
mode-congkak = Congkak
mode-congkak-about = Malezya, Endonezya; Filipinler’de Sungka
mode-congkak-gist = Dolu kuyuda bitirirsen hepsini alıp dağıtmayı sürdürürsün. Vurgun için boş kuyunda bitir.
toguz-for-short = Kumalak

to-congkak = Geleneksel Sungka
to-congkak-about = Filipinler’deki gibi aktara aktara dağıtmak için Congkak oyna.

learn-offer = { name-of-variant } sana yeni mi?
learn-rules = Kurallar
avalanche-start = Başlangıç
avalanche-even = Eşit
avalanche-even-about = Her kuyuda dört misket. Başlayan, doğru oynarsa kesin kazanır.
avalanche-deal = Karışık
avalanche-deal-about = Kuyular eşit değil, her oyunda farklı. Kimse ilk elde kazanamaz.
from-a-deal = karışık dizilişle
mangala-length = Oyun
mangala-single = Tek set
mangala-match = Beş setlik maç
mangala-match-about = Galibiyet 1, beraberlik ½ puan. Sırayla başlarsınız.
start-match = Maça başla

level = Pepper’ın seviyesi
seeds-a-pit = Klasik’te kuyu başına tohum
empty-captures = Boşa da vurgun
empty-captures-about = Kendi boş kuyuna düşen son tohum, karşısı boş olsa da hazinene gider.
level-gentle-about = Sık sık canının istediği kuyuyu oynar. İlk oyun için iyi.
level-steady-about = Dört hamle ilerisine bakar, vurgunları kollar.
level-sharp-about = On iki hamle ve ötesini görür. Planını hazırla.
level-master-perfect = Eşit başlangıçta kusursuz: galibiyeti de beraberliği de asla kaçırmaz.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Çözülmüş tahtalarda kusursuz, diğerlerinde bir saniyenin yettiği kadar güçlü.
   *[other] Bir saniye düşünmenin yettiği kadar güçlü, ama bu oyunda kusursuz değil.
}
level-sharp-unsolved = Çok hamle ilerisine bakar, az şey kaçırır. Planını hazırla.
strength-more = Diğer güçler ve avans
strength-of-twenty = Güç { $strength }/{ $most }
strength-about = { $level ->
    [gentle] Kısa hamleleri ve açık vurgunları görür, çok saymak gerekenleri kaçırır.
   *[other] Sağlam’dan daha ileriye bakar, ama Keskin kadar değil.
}
match-me = Bana göre
match-me-about = Gücünü oyun aralarında, geri almasız ve ipucusuz sonuçlarına göre seçer.
match-me-next = Bu oyundaki puanın { $rating }; sonraki oyunda gücü { $strength } olacak.
handicap = Avans
handicap-none = Yok
handicap-seeds = { $name } için { $count } tohum
handicap-seeds-yours = Sana { $count } tohum
handicap-about = Karşı taraftan alınıp doğruca hazineye konur.
handicap-uncounted = Böyle bir oyun istatistiklerine ve puanına sayılmaz.
board-sungka-about = Yedişer incili yedi kuyu. Dolu avuçlar, uzun turlar.
board-kalaha-about = Dörder incili altı kuyu. Klasik tahta, bu kez yarış.
board-sprint-about = Üçer incili dört kuyu. Bir dakikada biter; her inci önemli.
board-pyramid-about = Birden altıya kuyular. Dengesiz, erken tuzaklı.
board-heavy-about = Altışar incili beş kuyu. Sıkışık: her hamle rakibi besler.
board-grand-about = Altışar incili sekiz kuyu. Uzun zincirler, sabırlı planlar.
board-target = Hedef { $target }

tally-won = Galibiyet
tally-tied = Berabere
tally-lost = Yenilgi
