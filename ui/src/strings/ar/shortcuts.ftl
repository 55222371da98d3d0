shortcut-new-game = مباراة جديدة
shortcut-open-record = فتح سجل
shortcut-undo = التراجع عن نقلة
shortcut-settings = الإعدادات
shortcut-keys = قائمة المفاتيح
shortcut-full-screen = ملء الشاشة
shortcut-quit = إنهاء
# The empty string has Fluent isolate what follows it, which keeps a chord left to right.
chord-command = { "" }{ $key ->
   *[other] ⌘{ $key }
}
chord-control = { "" }{ $key ->
   *[other] Ctrl+{ $key }
}
chord-full-screen = F11
chord-full-screen-apple = { "" }{ "⌃⌘F" }

menu-bar-game = اللعبة
menu-bar-about = حول المنقلة
menu-bar-services = الخدمات
menu-bar-hide = إخفاء المنقلة
menu-bar-hideOthers = إخفاء الآخرين
menu-bar-quit = إنهاء المنقلة
menu-bar-file = ملف
menu-bar-close = إغلاق النافذة
menu-bar-edit = تحرير
menu-bar-undo = تراجع
menu-bar-redo = إعادة
menu-bar-cut = قص
menu-bar-copy = نسخ
menu-bar-paste = لصق
menu-bar-selectAll = تحديد الكل
menu-bar-view = عرض
menu-bar-fullScreen = ملء الشاشة
menu-bar-window = نافذة
menu-bar-minimize = تصغير
menu-bar-zoom = تكبير/تصغير
menu-bar-help = مساعدة
