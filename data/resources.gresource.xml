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
    <file alias="add-symbolic.svg">icons/actions/add-symbolic.svg</file>
    <file alias="again-symbolic.svg">icons/actions/again-symbolic.svg</file>
    <file alias="crown-symbolic.svg">icons/actions/crown-symbolic.svg</file>
    <file alias="delete-symbolic.svg">icons/actions/delete-symbolic.svg</file>
    <file alias="explore-symbolic.svg">icons/actions/explore-symbolic.svg</file>
    <file alias="hint-symbolic.svg">icons/actions/hint-symbolic.svg</file>
    <file alias="history-symbolic.svg">icons/actions/history-symbolic.svg</file>
    <file alias="learn-symbolic.svg">icons/actions/learn-symbolic.svg</file>
    <file alias="more-symbolic.svg">icons/actions/more-symbolic.svg</file>
    <file alias="organizer-symbolic.svg">icons/actions/organizer-symbolic.svg</file>
    <file alias="play-symbolic.svg">icons/actions/play-symbolic.svg</file>
    <file alias="rules-symbolic.svg">icons/actions/rules-symbolic.svg</file>
    <file alias="show-symbolic.svg">icons/actions/show-symbolic.svg</file>
    <file alias="skip-symbolic.svg">icons/actions/skip-symbolic.svg</file>
    <file alias="start-symbolic.svg">icons/actions/start-symbolic.svg</file>
    <file alias="swap-symbolic.svg">icons/actions/swap-symbolic.svg</file>
    <file alias="undo-symbolic.svg">icons/actions/undo-symbolic.svg</file>
    <file alias="values-symbolic.svg">icons/actions/values-symbolic.svg</file>
    <file alias="face-bear.svg">icons/faces/face-bear.svg</file>
    <file alias="face-cat.svg">icons/faces/face-cat.svg</file>
    <file alias="face-chick.svg">icons/faces/face-chick.svg</file>
    <file alias="face-elephant.svg">icons/faces/face-elephant.svg</file>
    <file alias="face-fox.svg">icons/faces/face-fox.svg</file>
    <file alias="face-frog.svg">icons/faces/face-frog.svg</file>
    <file alias="face-koala.svg">icons/faces/face-koala.svg</file>
    <file alias="face-lion.svg">icons/faces/face-lion.svg</file>
    <file alias="face-owl.svg">icons/faces/face-owl.svg</file>
    <file alias="face-panda.svg">icons/faces/face-panda.svg</file>
    <file alias="face-penguin.svg">icons/faces/face-penguin.svg</file>
    <file alias="face-rabbit.svg">icons/faces/face-rabbit.svg</file>
    <file alias="face-robot-beginner.svg">icons/faces/face-robot-beginner.svg</file>
    <file alias="face-robot-candidate.svg">icons/faces/face-robot-candidate.svg</file>
    <file alias="face-robot-expert.svg">icons/faces/face-robot-expert.svg</file>
    <file alias="face-robot-master.svg">icons/faces/face-robot-master.svg</file>
    <file alias="face-robot-rival.svg">icons/faces/face-robot-rival.svg</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/16x16/actions">
    <file alias="add-symbolic.symbolic.png">icons/rendered/add-symbolic.symbolic.png</file>
    <file alias="again-symbolic.symbolic.png">icons/rendered/again-symbolic.symbolic.png</file>
    <file alias="crown-symbolic.symbolic.png">icons/rendered/crown-symbolic.symbolic.png</file>
    <file alias="delete-symbolic.symbolic.png">icons/rendered/delete-symbolic.symbolic.png</file>
    <file alias="explore-symbolic.symbolic.png">icons/rendered/explore-symbolic.symbolic.png</file>
    <file alias="hint-symbolic.symbolic.png">icons/rendered/hint-symbolic.symbolic.png</file>
    <file alias="history-symbolic.symbolic.png">icons/rendered/history-symbolic.symbolic.png</file>
    <file alias="learn-symbolic.symbolic.png">icons/rendered/learn-symbolic.symbolic.png</file>
    <file alias="more-symbolic.symbolic.png">icons/rendered/more-symbolic.symbolic.png</file>
    <file alias="organizer-symbolic.symbolic.png">icons/rendered/organizer-symbolic.symbolic.png</file>
    <file alias="play-symbolic.symbolic.png">icons/rendered/play-symbolic.symbolic.png</file>
    <file alias="rules-symbolic.symbolic.png">icons/rendered/rules-symbolic.symbolic.png</file>
    <file alias="show-symbolic.symbolic.png">icons/rendered/show-symbolic.symbolic.png</file>
    <file alias="skip-symbolic.symbolic.png">icons/rendered/skip-symbolic.symbolic.png</file>
    <file alias="start-symbolic.symbolic.png">icons/rendered/start-symbolic.symbolic.png</file>
    <file alias="swap-symbolic.symbolic.png">icons/rendered/swap-symbolic.symbolic.png</file>
    <file alias="undo-symbolic.symbolic.png">icons/rendered/undo-symbolic.symbolic.png</file>
    <file alias="values-symbolic.symbolic.png">icons/rendered/values-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/96x96/actions">
    <file alias="face-bear.png">icons/rendered/face-bear.png</file>
    <file alias="face-cat.png">icons/rendered/face-cat.png</file>
    <file alias="face-chick.png">icons/rendered/face-chick.png</file>
    <file alias="face-elephant.png">icons/rendered/face-elephant.png</file>
    <file alias="face-fox.png">icons/rendered/face-fox.png</file>
    <file alias="face-frog.png">icons/rendered/face-frog.png</file>
    <file alias="face-koala.png">icons/rendered/face-koala.png</file>
    <file alias="face-lion.png">icons/rendered/face-lion.png</file>
    <file alias="face-owl.png">icons/rendered/face-owl.png</file>
    <file alias="face-panda.png">icons/rendered/face-panda.png</file>
    <file alias="face-penguin.png">icons/rendered/face-penguin.png</file>
    <file alias="face-rabbit.png">icons/rendered/face-rabbit.png</file>
    <file alias="face-robot-beginner.png">icons/rendered/face-robot-beginner.png</file>
    <file alias="face-robot-candidate.png">icons/rendered/face-robot-candidate.png</file>
    <file alias="face-robot-expert.png">icons/rendered/face-robot-expert.png</file>
    <file alias="face-robot-master.png">icons/rendered/face-robot-master.png</file>
    <file alias="face-robot-rival.png">icons/rendered/face-robot-rival.png</file>
  </gresource>
</gresources>
