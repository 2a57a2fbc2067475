<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.xoduel.XoDuel" path="/io/github/xoduel/XoDuel/">
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The first player’s name, or empty for the default</summary>
    </key>
    <key name="friend-name" type="s">
      <default>''</default>
      <summary>The second person’s name, or empty for the default</summary>
    </key>
    <key name="computer-name" type="s">
      <default>''</default>
      <summary>The computer’s name, or empty for the default</summary>
    </key>
    <key name="mark" type="s">
      <choices>
        <choice value="x"/>
        <choice value="o"/>
      </choices>
      <default>'x'</default>
      <summary>The first player’s mark</summary>
    </key>
    <key name="first-move" type="s">
      <choices>
        <choice value="first"/>
        <choice value="second"/>
      </choices>
      <default>'first'</default>
      <summary>Which player starts the first game</summary>
    </key>
    <key name="later-games" type="s">
      <choices>
        <choice value="same"/>
        <choice value="alternate"/>
        <choice value="winner"/>
        <choice value="loser"/>
      </choices>
      <default>'alternate'</default>
      <summary>Who starts the later games</summary>
    </key>
    <key name="even-opening" type="b">
      <default>false</default>
      <summary>Whether Five in a Row starts from a few marks that favour nobody</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether sounds play</summary>
    </key>
    <key name="show-move-values" type="b">
      <default>false</default>
      <summary>Whether free cells show their result with best play</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>The colour style</summary>
    </key>
    <key name="language" type="s">
      <default>''</default>
      <summary>A language code, or empty to follow the desktop</summary>
    </key>
    <key name="window-width" type="i">
      <default>960</default>
      <summary>The window’s width</summary>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
      <summary>The window’s height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="window-fullscreen" type="b">
      <default>false</default>
      <summary>Whether the window fills the screen</summary>
    </key>
  </schema>
</schemalist>
