## Shortcuts, which are also in the macOS menu

shortcut-new-game = New game
shortcut-open-record = Open a record
shortcut-undo = Undo a move
shortcut-settings = Settings
shortcut-keys = List of keys
shortcut-full-screen = Full screen
shortcut-quit = Quit
chord-command = ⌘{ $key }
chord-control = Ctrl+{ $key }
chord-full-screen = F11
chord-full-screen-apple = ⌃⌘F

## The menu bar of macOS, in the words that its other apps use

menu-bar-game = Game
menu-bar-about = About Mancala
menu-bar-services = Services
menu-bar-hide = Hide Mancala
menu-bar-hideOthers = Hide Others
menu-bar-quit = Quit Mancala
menu-bar-file = File
menu-bar-close = Close Window
menu-bar-edit = Edit
menu-bar-undo = Undo
menu-bar-redo = Redo
menu-bar-cut = Cut
menu-bar-copy = Copy
menu-bar-paste = Paste
menu-bar-selectAll = Select All
menu-bar-view = View
menu-bar-fullScreen = Full Screen
menu-bar-window = Window
menu-bar-minimize = Minimize
menu-bar-zoom = Zoom
menu-bar-help = Help
