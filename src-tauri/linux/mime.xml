<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mancala">
    <comment>Mancala game record</comment>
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
