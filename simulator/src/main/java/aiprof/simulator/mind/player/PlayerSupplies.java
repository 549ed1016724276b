package aiprof.simulator.mind.player;

import aiprof.simulator.world.gun.Gun;

/** What a player carries from one fight into the next. */
public record PlayerSupplies(int health, int shield, int hypos, Gun.Contents gun) {}
