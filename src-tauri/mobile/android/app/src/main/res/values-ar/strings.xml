<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">المنقلة</string>
    <string name="main_activity_title">المنقلة</string>
</resources>
