<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scurry-level">
    <comment>Scurry level</comment>
    <sub-class-of type="application/json"/>
    <icon name="scurry"/>
    <glob pattern="*.scurry"/>
  </mime-type>
  <mime-type type="application/x-scurry-recording">
    <comment>Scurry recording</comment>
    <icon name="scurry"/>
    <glob pattern="*.scurryrec"/>
  </mime-type>
</mime-info>
