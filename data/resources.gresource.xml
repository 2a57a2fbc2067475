<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by build-aux/render-icons. -->
<gresources>
  <gresource prefix="/org/gtk/libgtk/icons/scalable/apps">
    <file alias="io.github.xoduel.XoDuel.svg">icons/apps/io.github.xoduel.XoDuel.svg</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/48x48/apps">
    <file alias="io.github.xoduel.XoDuel.png">icons/rendered/io.github.xoduel.XoDuel.png</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/scalable/actions">
    <file alias="xo-add-symbolic.svg">icons/actions/xo-add-symbolic.svg</file>
    <file alias="xo-again-symbolic.svg">icons/actions/xo-again-symbolic.svg</file>
    <file alias="xo-answer-symbolic.svg">icons/actions/xo-answer-symbolic.svg</file>
    <file alias="xo-crown-symbolic.svg">icons/actions/xo-crown-symbolic.svg</file>
    <file alias="xo-delete-symbolic.svg">icons/actions/xo-delete-symbolic.svg</file>
    <file alias="xo-explore-symbolic.svg">icons/actions/xo-explore-symbolic.svg</file>
    <file alias="xo-hint-symbolic.svg">icons/actions/xo-hint-symbolic.svg</file>
    <file alias="xo-history-symbolic.svg">icons/actions/xo-history-symbolic.svg</file>
    <file alias="xo-learn-symbolic.svg">icons/actions/xo-learn-symbolic.svg</file>
    <file alias="xo-list-symbolic.svg">icons/actions/xo-list-symbolic.svg</file>
    <file alias="xo-more-symbolic.svg">icons/actions/xo-more-symbolic.svg</file>
    <file alias="xo-next-mistake-symbolic.svg">icons/actions/xo-next-mistake-symbolic.svg</file>
    <file alias="xo-organizer-symbolic.svg">icons/actions/xo-organizer-symbolic.svg</file>
    <file alias="xo-pause-symbolic.svg">icons/actions/xo-pause-symbolic.svg</file>
    <file alias="xo-play-symbolic.svg">icons/actions/xo-play-symbolic.svg</file>
    <file alias="xo-resign-symbolic.svg">icons/actions/xo-resign-symbolic.svg</file>
    <file alias="xo-rules-symbolic.svg">icons/actions/xo-rules-symbolic.svg</file>
    <file alias="xo-screen-symbolic.svg">icons/actions/xo-screen-symbolic.svg</file>
    <file alias="xo-show-symbolic.svg">icons/actions/xo-show-symbolic.svg</file>
    <file alias="xo-skip-symbolic.svg">icons/actions/xo-skip-symbolic.svg</file>
    <file alias="xo-start-symbolic.svg">icons/actions/xo-start-symbolic.svg</file>
    <file alias="xo-swap-symbolic.svg">icons/actions/xo-swap-symbolic.svg</file>
    <file alias="xo-undo-symbolic.svg">icons/actions/xo-undo-symbolic.svg</file>
    <file alias="xo-values-symbolic.svg">icons/actions/xo-values-symbolic.svg</file>
    <file alias="xo-face-bear.svg">icons/faces/xo-face-bear.svg</file>
    <file alias="xo-face-cat.svg">icons/faces/xo-face-cat.svg</file>
    <file alias="xo-face-chick.svg">icons/faces/xo-face-chick.svg</file>
    <file alias="xo-face-elephant.svg">icons/faces/xo-face-elephant.svg</file>
    <file alias="xo-face-fox.svg">icons/faces/xo-face-fox.svg</file>
    <file alias="xo-face-frog.svg">icons/faces/xo-face-frog.svg</file>
    <file alias="xo-face-koala.svg">icons/faces/xo-face-koala.svg</file>
    <file alias="xo-face-lion.svg">icons/faces/xo-face-lion.svg</file>
    <file alias="xo-face-owl.svg">icons/faces/xo-face-owl.svg</file>
    <file alias="xo-face-panda.svg">icons/faces/xo-face-panda.svg</file>
    <file alias="xo-face-penguin.svg">icons/faces/xo-face-penguin.svg</file>
    <file alias="xo-face-rabbit.svg">icons/faces/xo-face-rabbit.svg</file>
    <file alias="xo-face-robot-beginner.svg">icons/faces/xo-face-robot-beginner.svg</file>
    <file alias="xo-face-robot-candidate.svg">icons/faces/xo-face-robot-candidate.svg</file>
    <file alias="xo-face-robot-expert.svg">icons/faces/xo-face-robot-expert.svg</file>
    <file alias="xo-face-robot-master.svg">icons/faces/xo-face-robot-master.svg</file>
    <file alias="xo-face-robot-rival.svg">icons/faces/xo-face-robot-rival.svg</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/16x16/actions">
    <file alias="xo-add-symbolic.symbolic.png">icons/rendered/xo-add-symbolic.symbolic.png</file>
    <file alias="xo-again-symbolic.symbolic.png">icons/rendered/xo-again-symbolic.symbolic.png</file>
    <file alias="xo-answer-symbolic.symbolic.png">icons/rendered/xo-answer-symbolic.symbolic.png</file>
    <file alias="xo-crown-symbolic.symbolic.png">icons/rendered/xo-crown-symbolic.symbolic.png</file>
    <file alias="xo-delete-symbolic.symbolic.png">icons/rendered/xo-delete-symbolic.symbolic.png</file>
    <file alias="xo-explore-symbolic.symbolic.png">icons/rendered/xo-explore-symbolic.symbolic.png</file>
    <file alias="xo-hint-symbolic.symbolic.png">icons/rendered/xo-hint-symbolic.symbolic.png</file>
    <file alias="xo-history-symbolic.symbolic.png">icons/rendered/xo-history-symbolic.symbolic.png</file>
    <file alias="xo-learn-symbolic.symbolic.png">icons/rendered/xo-learn-symbolic.symbolic.png</file>
    <file alias="xo-list-symbolic.symbolic.png">icons/rendered/xo-list-symbolic.symbolic.png</file>
    <file alias="xo-more-symbolic.symbolic.png">icons/rendered/xo-more-symbolic.symbolic.png</file>
    <file alias="xo-next-mistake-symbolic.symbolic.png">icons/rendered/xo-next-mistake-symbolic.symbolic.png</file>
    <file alias="xo-organizer-symbolic.symbolic.png">icons/rendered/xo-organizer-symbolic.symbolic.png</file>
    <file alias="xo-pause-symbolic.symbolic.png">icons/rendered/xo-pause-symbolic.symbolic.png</file>
    <file alias="xo-play-symbolic.symbolic.png">icons/rendered/xo-play-symbolic.symbolic.png</file>
    <file alias="xo-resign-symbolic.symbolic.png">icons/rendered/xo-resign-symbolic.symbolic.png</file>
    <file alias="xo-rules-symbolic.symbolic.png">icons/rendered/xo-rules-symbolic.symbolic.png</file>
    <file alias="xo-screen-symbolic.symbolic.png">icons/rendered/xo-screen-symbolic.symbolic.png</file>
    <file alias="xo-show-symbolic.symbolic.png">icons/rendered/xo-show-symbolic.symbolic.png</file>
    <file alias="xo-skip-symbolic.symbolic.png">icons/rendered/xo-skip-symbolic.symbolic.png</file>
    <file alias="xo-start-symbolic.symbolic.png">icons/rendered/xo-start-symbolic.symbolic.png</file>
    <file alias="xo-swap-symbolic.symbolic.png">icons/rendered/xo-swap-symbolic.symbolic.png</file>
    <file alias="xo-undo-symbolic.symbolic.png">icons/rendered/xo-undo-symbolic.symbolic.png</file>
    <file alias="xo-values-symbolic.symbolic.png">icons/rendered/xo-values-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/96x96/actions">
    <file alias="xo-face-bear.png">icons/rendered/xo-face-bear.png</file>
    <file alias="xo-face-cat.png">icons/rendered/xo-face-cat.png</file>
    <file alias="xo-face-chick.png">icons/rendered/xo-face-chick.png</file>
    <file alias="xo-face-elephant.png">icons/rendered/xo-face-elephant.png</file>
    <file alias="xo-face-fox.png">icons/rendered/xo-face-fox.png</file>
    <file alias="xo-face-frog.png">icons/rendered/xo-face-frog.png</file>
    <file alias="xo-face-koala.png">icons/rendered/xo-face-koala.png</file>
    <file alias="xo-face-lion.png">icons/rendered/xo-face-lion.png</file>
    <file alias="xo-face-owl.png">icons/rendered/xo-face-owl.png</file>
    <file alias="xo-face-panda.png">icons/rendered/xo-face-panda.png</file>
    <file alias="xo-face-penguin.png">icons/rendered/xo-face-penguin.png</file>
    <file alias="xo-face-rabbit.png">icons/rendered/xo-face-rabbit.png</file>
    <file alias="xo-face-robot-beginner.png">icons/rendered/xo-face-robot-beginner.png</file>
    <file alias="xo-face-robot-candidate.png">icons/rendered/xo-face-robot-candidate.png</file>
    <file alias="xo-face-robot-expert.png">icons/rendered/xo-face-robot-expert.png</file>
    <file alias="xo-face-robot-master.png">icons/rendered/xo-face-robot-master.png</file>
    <file alias="xo-face-robot-rival.png">icons/rendered/xo-face-robot-rival.png</file>
  </gresource>
</gresources>
