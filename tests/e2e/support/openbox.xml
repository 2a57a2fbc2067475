<?xml version="1.0" encoding="UTF-8"?>
<!-- A click focuses a window. One that misses, as when a window has just shrunk, does nothing:
     by default it would leave no window active. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press">
        <action name="Focus"/>
        <action name="Raise"/>
      </mousebind>
    </context>
  </mouse>
</openbox_config>
