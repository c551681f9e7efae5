<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-deckdelve">
    <comment>Deckdelve project</comment>
    <comment xml:lang="zh_CN">Deckdelve 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="deckdelve"/>
    <glob pattern="*.delve"/>
  </mime-type>
</mime-info>
