## What the system refused

host-too_large = That file is over { $megabytes } MB, too large to be a game record.
host-not_a_file = That is not a file.
host-not_found = That file or folder is not there. It may have been moved or deleted.
host-not_allowed = The system does not let Mancala use that file or folder.
host-disk_full = There is no room left there. Free some space, or choose another place.
host-bad_name = The system does not accept that name. Try a shorter, plainer one.
host-not_mail = That is not a mail address.
host-no_mail_program = No mail program could be opened on this device.
host-system = The system could not do that. Please try again.
