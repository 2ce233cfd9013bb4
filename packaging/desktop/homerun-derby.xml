<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hrdreplay">
    <comment>Home Run Derby replay</comment>
    <icon name="homerun-derby"/>
    <glob pattern="*.hrdreplay"/>
    <magic>
      <match type="string" offset="0" value="HRDREPLAY\n"/>
    </magic>
  </mime-type>
</mime-info>
