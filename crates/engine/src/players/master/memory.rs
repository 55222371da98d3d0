//! Master's tables. There is one set for the process, so that her memory does not grow with the
//! games in play.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{VariantSolver, learned::Engine};

/// The most that Master's lasting tables take. With one search's table, of up to 32 MB, and the
/// rest of the engine, she stays within 128 MB.
pub const MASTER_MEGABYTES: usize = 84;
/// What her search remembers in Oware and Toguz. A second fills about that much.
const LEARNED_MEGABYTES: usize = 16;

/// She holds the tables of one engine at a time.
pub enum Memory {
    Empty,
    Solver(Box<VariantSolver>),
    Learned(Box<Engine>),
}

impl Memory {
    pub fn lock() -> MutexGuard<'static, Memory> {
        static MEMORY: Mutex<Memory> = Mutex::new(Memory::Empty);
        // The tables hold only finished work, so a panic cannot have left them wrong.
        MEMORY.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The solver, in place of any other tables. A new one takes no memory until it is used.
    pub fn solver(&mut self) -> &mut VariantSolver {
        match self {
            Memory::Solver(solver) => solver,
            _ => {
                *self = Memory::Solver(Box::new(VariantSolver::new(MASTER_MEGABYTES)));
                self.solver()
            }
        }
    }

    /// The engine of Oware and Toguz, in place of any other tables.
    pub fn learned(&mut self) -> &mut Engine {
        match self {
            Memory::Learned(engine) => engine,
            _ => {
                // The old tables go before the new ones come.
                *self = Memory::Empty;
                *self = Memory::Learned(Box::new(Engine::new(LEARNED_MEGABYTES)));
                self.learned()
            }
        }
    }
}

/// Returns Master's memory to the system, once any move that she is making is done.
pub fn release_master() {
    *Memory::lock() = Memory::Empty;
}
