package aiprof.simulator.oni.duty;

import aiprof.model.game.AlertLevel;
import aiprof.model.game.LostBehavior;
import aiprof.model.game.PursuitMode;
import aiprof.simulator.core.Body;
import aiprof.simulator.events.Deed;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.spec.Duties;
import aiprof.simulator.senses.Alertness;
import aiprof.simulator.senses.Contact;

/** Pursuit of a contact that is not definite: go to its last known position, look around, then run a pursuit mode. */
public final class Chase {
    /** What the mind has to do after a frame of pursuit. */
    public enum Result {
        CARRY_ON,
        RETURN_TO_JOB,
        FIND_ALARM
    }

    private static final double ARRIVAL_DISTANCE = 12;
    private static final double IN_VIEW_DISTANCE = 60;
    private static final int LOOK_FRAMES = 600;

    private enum Stage {
        GLANCING,
        GOING,
        LOOKING,
        SEARCHING
    }

    private final Agent agent;
    private final Routine routine;
    private final Duties duties;
    private final double limit;
    private Stage stage = Stage.GLANCING;
    private PursuitMode mode = PursuitMode.Look;
    private int lookUntil;
    private boolean sent;

    public Chase(Agent agent, Routine routine) {
        this.agent = agent;
        this.routine = routine;
        duties = agent.spec.duties();
        limit = agent.spec.combat().pursuitDistance();
    }

    /** Sends a reinforcement to the enemy at any distance, as a level script would, until it arrives. */
    public void setSent(boolean isSent) {
        sent = isSent;
    }

    /** Starts to pursue, if the AI is alert enough and the contact near enough. */
    public boolean start(Contact contact, boolean alreadyChasing) {
        Alertness alertness = agent.awareness.alertness();
        if (contact.strength() == Contact.Strength.FORGOTTEN
                || !(sent || alertness.isAtLeast(duties.investigateAlert()))) {
            return false;
        }
        double path = agent.pathTo(contact.x(), contact.z());
        if (!(sent || path <= limit) || Double.isInfinite(path)) {
            return false;
        }
        if (alreadyChasing && stage == Stage.GOING) {
            return true;
        }
        stage = Stage.GLANCING;
        if (alertness.isAtLeast(AlertLevel.Medium) || alreadyChasing) {
            setOff(contact);
        }
        return true;
    }

    /** Whether the AI is still glancing at the contact before deciding to pursue. */
    public boolean isGlancing() {
        return stage == Stage.GLANCING;
    }

    public Result think(Contact contact) {
        if (!contact.body().isAlive()) {
            return Result.RETURN_TO_JOB;
        }
        switch (stage) {
            case GLANCING -> glance(contact);
            case GOING -> go(contact);
            case LOOKING -> look();
            case SEARCHING -> search(contact);
        }
        return contact.strength() == Contact.Strength.FORGOTTEN ? afterLosing(contact) : Result.CARRY_ON;
    }

    private void glance(Contact contact) {
        if (routine.keepGlancing()) {
            return;
        }
        if (modeFor(contact) == PursuitMode.Forget) {
            giveUp(contact);
        } else {
            setOff(contact);
        }
    }

    private void setOff(Contact contact) {
        stage = Stage.GOING;
        mode = PursuitMode.Look;
        agent.did(Deed.PURSUED, contact.body());
    }

    private void go(Contact contact) {
        contact.refresh();
        if (!isNearEnough(contact) && goTo(contact)) {
            return;
        }
        boolean tooFar = !sent && routine.distanceFromJob() > limit;
        sent = false;
        if (tooFar) {
            giveUp(contact);
        } else {
            stage = Stage.LOOKING;
            lookUntil = agent.now() + LOOK_FRAMES;
            agent.did(Deed.SEARCHED, contact.body());
        }
    }

    private boolean isNearEnough(Contact contact) {
        Body body = agent.body;
        double distance = agent.distanceTo(contact.x(), contact.z());
        double eyes = agent.anatomy.eyeY(body);
        return distance <= ARRIVAL_DISTANCE
                || (distance <= IN_VIEW_DISTANCE
                        && agent.fight.terrain().canSee(body.x(), eyes, body.z(), contact.x(), eyes, contact.z()));
    }

    private void look() {
        turnOnTheSpot();
        if (agent.now() >= lookUntil) {
            stage = Stage.SEARCHING;
        }
    }

    private void search(Contact contact) {
        PursuitMode wanted = contact.strength() == Contact.Strength.FORGOTTEN ? PursuitMode.None : modeFor(contact);
        if (wanted == PursuitMode.Forget) {
            giveUp(contact);
            return;
        }
        mode = wanted == PursuitMode.None ? mode : wanted;
        if (mode == PursuitMode.Look) {
            turnOnTheSpot();
        } else if (mode == PursuitMode.Glanc) {
            agent.turnTo(contact.x(), contact.z());
        } else if (mode == PursuitMode.GoTo && agent.distanceTo(contact.x(), contact.z()) > ARRIVAL_DISTANCE) {
            goTo(contact);
        }
    }

    private PursuitMode modeFor(Contact contact) {
        Duties.Search search = agent.awareness.alertness().isAtLeast(AlertLevel.Medium) ? duties.wary() : duties.calm();
        return contact.strength() == Contact.Strength.WEAK ? search.weak() : search.strong();
    }

    private boolean goTo(Contact contact) {
        return agent.goTo(contact.x(), contact.z(), agent.awareness.alertness().isAtLeast(AlertLevel.Medium));
    }

    private void turnOnTheSpot() {
        agent.body.legs().turnCalmlyTowards(agent.body.worldX(1, 0), agent.body.worldZ(1, 0));
    }

    private void giveUp(Contact contact) {
        agent.did(Deed.GAVE_UP, contact.body());
        agent.awareness.forget(contact);
    }

    private Result afterLosing(Contact contact) {
        if (duties.lost() == LostBehavior.KeepLooking && stage != Stage.GLANCING) {
            stage = Stage.SEARCHING;
            return Result.CARRY_ON;
        }
        return duties.lost() == LostBehavior.FindAlarm && contact.wasDefinite()
                ? Result.FIND_ALARM
                : Result.RETURN_TO_JOB;
    }
}
