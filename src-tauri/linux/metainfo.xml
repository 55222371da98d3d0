<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mancala.pepper</id>
  <name>Mancala</name>
  <name xml:lang="ru">Манкала</name>
  <name xml:lang="kk">Манкала</name>
  <name xml:lang="ar">المنقلة</name>
  <summary>The ancient game of sowing seeds</summary>
  <summary xml:lang="fr">L’antique jeu de semailles</summary>
  <summary xml:lang="es">El antiguo juego de sembrar semillas</summary>
  <summary xml:lang="pt">O antigo jogo de semear</summary>
  <summary xml:lang="tr">Kadim taş dağıtma oyunu</summary>
  <summary xml:lang="ru">Древняя игра с лунками и зёрнами</summary>
  <summary xml:lang="kk">Құмалақ тарататын ежелгі ойын</summary>
  <summary xml:lang="fil">Ang sinaunang laro ng paghuhulog ng buto</summary>
  <summary xml:lang="id">Permainan kuno menabur biji</summary>
  <summary xml:lang="ar">لعبة بذر الحبوب العريقة</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play Kalah, Oware, Toguz Kumalak, Mangala and Congkak against Pepper or a friend. A coach, puzzles and a review of each game make you better.</p>
    <p xml:lang="fr">Joue au kalah, à l’awalé, au toguz kumalak, au mangala et au congkak contre Pepper ou un ami. Un coach, des énigmes et l’analyse de chaque partie te font progresser.</p>
    <p xml:lang="es">Juega al kalah, oware, toguz kumalak, mangala y congkak contra Pepper o un amigo. Mejora con el entrenador, los retos y el análisis de cada partida.</p>
    <p xml:lang="pt">Jogue kalah, uril, toguz kumalak, mangala e congkak contra a Pepper ou um amigo. Melhore com o treino, os enigmas e a análise de cada partida.</p>
    <p xml:lang="tr">Pepper’a ya da bir arkadaşına karşı Kalah, Oware, Dokuz Kumalak, Mangala ve Congkak oyna. Koç, bulmacalar ve oyun incelemeleriyle ilerle.</p>
    <p xml:lang="ru">Калах, овари, тогыз кумалак, мангала и чонгкак с Пеппер или с другом. Тренер, задачи и разбор каждой партии помогут играть сильнее.</p>
    <p xml:lang="kk">Пеппермен немесе досыңмен калах, оваре, тоғызқұмалақ, мангала және чонгкак ойна. Бапкер, есептер және әр ойынның талдауы шеберлігіңді арттырады.</p>
    <p xml:lang="fil">Maglaro ng Kalah, Oware, Toguz Kumalak, Mangala at Sungka laban kay Pepper o sa kaibigan. Huhusay ka sa tulong ng coach, mga puzzle at pagsusuri ng bawat laro.</p>
    <p xml:lang="id">Mainkan Kalah, Oware, Toguz Kumalak, Mangala, dan Congklak melawan Pepper atau teman. Pelatih, teka-teki, dan ulasan tiap permainan membuatmu makin jago.</p>
    <p xml:lang="ar">العب الكالاه والأواري وتوغوز كومالاك والمانغالا والتشونغكاك ضد بيبر أو صديق. يحسّن لعبك مدرّب وألغاز ومراجعة لكل مباراة.</p>
  </description>
  <launchable type="desktop-id">Mancala.desktop</launchable>
  <provides>
    <binary>mancala</binary>
    <mediatype>application/x-mancala</mediatype>
    <mediatype>text/x-oware-ogn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
