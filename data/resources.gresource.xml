<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/xoduel/XoDuel/icons/scalable/apps">
    <file alias="io.github.xoduel.XoDuel.svg">icons/apps/io.github.xoduel.XoDuel.svg</file>
  </gresource>
  <gresource prefix="/io/github/xoduel/XoDuel/icons/scalable/actions">
    <file alias="hint-symbolic.svg">icons/actions/hint-symbolic.svg</file>
    <file alias="moves-symbolic.svg">icons/actions/moves-symbolic.svg</file>
    <file alias="scores-symbolic.svg">icons/actions/scores-symbolic.svg</file>
  </gresource>
</gresources>
