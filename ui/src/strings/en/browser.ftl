## The screens that stand in for the board. They are written into the HTML when it is built

halt-tooOld-title = This browser cannot run Mancala
halt-tooOld = It is too old, or has WebAssembly turned off. Update it, or open this address in a recent Chrome, Safari or Firefox.
halt-notLoaded-title = Mancala did not finish loading
halt-notLoaded = Check your connection and try again. Your games are safe.
halt-crashed-title = Something went wrong
halt-crashed = Mancala had to stop. It will start again from the last move that was saved.
halt-newer-title = Your games are from a newer Mancala
halt-newer = They are left untouched. Connect to the internet and try again, to get the new version.
halt-displaced-title = Mancala is open in another tab
halt-displaced = Your games have moved there. They come back with you if you play here.
halt-again = Try again
halt-play-here = Play here
halt-unsaved = Play without saved games
halt-no-script = Mancala needs JavaScript. Turn it on for this site, and load the page again.

## Lasting storage

storage-title = Storage
storage-lasting = Your games are stored in this browser, and stay until you clear its data.
storage-fleeting = Your games are stored in this browser, which may clear them when it is short of room or after a long time away.
storage-fleeting-news = This browser may clear your games after a long time away.
storage-ask = Ask the browser to keep them
storage-refused = The browser said no. Some agree once Mancala is on the home screen.
