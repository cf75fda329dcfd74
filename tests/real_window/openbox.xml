<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><bottom>48</bottom></margins>
  <keyboard>
    <!-- xdotool's first key counts as a new keyboard. Openbox would answer by dropping its
         shortcuts and taking them again, and miss an Alt+F4 that came in between. -->
    <rebindOnMappingNotify>no</rebindOnMappingNotify>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="A-Tab"><action name="NextWindow"><dialog>none</dialog></action></keybind>
  </keyboard>
</openbox_config>
