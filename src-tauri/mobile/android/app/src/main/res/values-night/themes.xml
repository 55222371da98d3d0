<resources>
    <color name="table">#1D1510</color>
    <style name="Theme.mancala" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/table</item>
    </style>
</resources>
