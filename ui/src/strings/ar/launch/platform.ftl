host-record-kind = سجل مباراة منقلة
host-json-kind = بيانات JSON
host-too_large = يتجاوز هذا الملف { $megabytes } ميغابايت، فهو أكبر من أن يكون سجل مباراة.
host-not_a_file = هذا ليس ملفًا.
host-not_found = الملف أو المجلد غير موجود. ربما نُقل أو حُذف.
host-not_allowed = لا يسمح النظام للمنقلة باستخدام هذا الملف أو المجلد.
host-disk_full = لم تبقَ مساحة هناك. أفرغ بعض المساحة أو اختر مكانًا آخر.
host-bad_name = لا يقبل النظام هذا الاسم. جرّب اسمًا أقصر وأبسط.
host-unreadable = تعذّرت قراءة الملف.
host-not_mail = هذا ليس عنوان بريد.
host-no_mail_program = تعذّر فتح برنامج بريد على هذا الجهاز.
host-not-copied = لم يسمح النظام بالنسخ.
host-system = تعذّر ذلك على النظام. حاول مجددًا.
menu-bar-game = اللعبة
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
