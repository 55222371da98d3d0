<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mancala">
    <comment>Mancala game record</comment>
    <comment xml:lang="fr">Fiche de partie Mancala</comment>
    <comment xml:lang="es">Registro de partida de Mancala</comment>
    <comment xml:lang="pt">Registro de partida de Mancala</comment>
    <comment xml:lang="tr">Mancala oyun kaydı</comment>
    <comment xml:lang="ru">Запись партии в манкалу</comment>
    <comment xml:lang="kk">Манкала ойынының жазбасы</comment>
    <comment xml:lang="fil">Rekord ng laro sa Mancala</comment>
    <comment xml:lang="id">Catatan permainan Mancala</comment>
    <comment xml:lang="ar">سجل مباراة منقلة</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mancala"/>
    <glob pattern="*.mancala"/>
  </mime-type>
  <!-- Aualé's name for the type, so that both programs are offered for it. -->
  <mime-type type="text/x-oware-ogn">
    <comment>Oware game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ogn"/>
  </mime-type>
</mime-info>
