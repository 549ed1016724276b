package aiprof.simulator.world;

/** Takes away the health that a script or a hypo has put above a body's maximum (evidence: engine). */
public final class ExcessHealthDrain implements FrameMechanic {
    private static final int FRAMES_PER_POINT = 11;

    private final Body body;
    private boolean paused;
    private int waited;

    ExcessHealthDrain(Body body) {
        this.body = body;
    }

    @Override
    public void reset() {
        paused = false;
        waited = 0;
    }

    public void pause() {
        paused = true;
        waited = 0;
    }

    public void resume() {
        if (paused) {
            paused = false;
            body.fight().wakeUpOf(this).wake();
        }
    }

    @Override
    public void afterMoving(WakeUp wakeUp) {
        HealthAndShields health = body.healthAndShields();
        if (paused || health.health() <= health.maxHealth()) {
            wakeUp.sleep();
        } else if (body.isAlive() && ++waited >= FRAMES_PER_POINT) {
            waited = 0;
            health.setHealth(health.health() - 1);
        }
    }
}
