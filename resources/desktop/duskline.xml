<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-duskline-scene">
    <comment>Duskline scene</comment>
    <comment xml:lang="zh_CN">Duskline 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="duskline"/>
    <glob pattern="*.dusk"/>
  </mime-type>
  <mime-type type="application/x-duskline-project">
    <comment>Duskline project</comment>
    <comment xml:lang="zh_CN">Duskline 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="duskline"/>
    <glob pattern="*.duskproject"/>
  </mime-type>
</mime-info>
