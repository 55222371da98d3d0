<resources>
    <color name="table">#F1E4CB</color>
    <style name="Theme.mancala" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/table</item>
    </style>
</resources>
