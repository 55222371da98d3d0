<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Манкала</string>
    <string name="main_activity_title">Манкала</string>
</resources>
