## Files, the clipboard and mail

host-record-kind = Mancala game record
host-json-kind = JSON data
host-too-large = That file is over { $megabytes } MB, too large to be a game record.
host-not-a-file = That is not a file.
host-not-mail = That is not a mail address.
host-not-copied = The system would not allow copying.
host-system = That did not work: { $cause }

## Shortcuts and the macOS menu

menu-bar-game = Game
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
