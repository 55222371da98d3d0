mod accounts;
mod faults;
mod limits;
mod play;
mod seats;
