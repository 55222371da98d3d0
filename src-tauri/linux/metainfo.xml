<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mancala.pepper</id>
  <name>Mancala</name>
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
    <p>
      Sow seeds round a carved wooden board, and gather more of them than your rival. Play against
      Pepper at four levels, against a friend on one device, or online.
    </p>
    <p>A tutorial teaches the rules. Puzzles and a review of each game teach the rest.</p>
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
