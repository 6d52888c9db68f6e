<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The page's own background, until the page has set its theme. -->
    <color name="page">#181512</color>
</resources>
