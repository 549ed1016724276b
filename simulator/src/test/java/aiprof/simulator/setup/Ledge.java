package aiprof.simulator.setup;

import aiprof.simulator.world.terrain.Terrain;
import aiprof.simulator.world.terrain.Vec2;

/** An open floor on which a danger zone always seems to lie just ahead. */
record Ledge(Terrain floor) implements Terrain {
    @Override
    public void spawn(int seat, int member, int members, double distance, Vec2 position, Vec2 facing) {
        floor.spawn(seat, member, members, distance, position, facing);
    }

    @Override
    public boolean move(Vec2 position, double stepX, double stepZ) {
        return floor.move(position, stepX, stepZ);
    }

    @Override
    public boolean canWalk(double fromX, double fromZ, double toX, double toZ) {
        return true;
    }

    @Override
    public boolean nextStep(double fromX, double fromZ, double toX, double toZ, Vec2 direction) {
        return floor.nextStep(fromX, fromZ, toX, toZ, direction);
    }

    @Override
    public double pathLength(double fromX, double fromZ, double toX, double toZ) {
        return floor.pathLength(fromX, fromZ, toX, toZ);
    }

    @Override
    public boolean canSee(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return true;
    }

    @Override
    public double clearShare(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return 1;
    }

    @Override
    public double dangerDistance(double fromX, double fromZ, double directionX, double directionZ, double limit) {
        return 18;
    }

    @Override
    public boolean isDrop(double x, double z) {
        return false;
    }
}
