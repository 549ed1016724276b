package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.LostBehavior;
import aiprof.model.profile.game.PursuitMode;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.senses.Alertness;
import aiprof.simulator.world.senses.EnemyContact;

/** Pursuit of a contact that is not definite: go to its last known position, look around, then run a pursuit mode. */
final class PursuitState {
    /** What the mind has to do after a frame of pursuit. */
    enum Result {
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

    private final OniMind mind;
    private final AiIdleJobState state;
    private final NonCombatSpec nonCombatSpec;
    private final double limit;
    private Stage stage = Stage.GLANCING;
    private PursuitMode mode = PursuitMode.Look;
    private int lookUntil;
    private boolean sent;
    private boolean givenUp;

    PursuitState(OniMind mind, AiIdleJobState state) {
        this.mind = mind;
        this.state = state;
        nonCombatSpec = mind.spec.duties();
        limit = mind.spec.combat().pursuitDistance();
    }

    /** Sends a reinforcement to the enemy at any distance, as a level script would, until it has looked around there. */
    void setSent(boolean isSent) {
        sent = isSent;
    }

    /** Starts to pursue, if the AI is alert enough and the contact near enough. */
    boolean start(EnemyContact contact, boolean alreadyChasing) {
        Alertness alertness = mind.contactTracker.alertness();
        if (contact.strength() == EnemyContact.Strength.FORGOTTEN
                || !(sent || alertness.isAtLeast(nonCombatSpec.investigateAlert()))) {
            return false;
        }
        double path = mind.pathTo(contact.x(), contact.z());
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
    boolean isGlancing() {
        return stage == Stage.GLANCING;
    }

    Result think(EnemyContact contact) {
        if (!contact.body().isAlive()) {
            return Result.RETURN_TO_JOB;
        }
        givenUp = false;
        switch (stage) {
            case GLANCING -> glance(contact);
            case GOING -> go(contact);
            case LOOKING -> look(contact);
            case SEARCHING -> search(contact);
        }
        if (givenUp) {
            return Result.RETURN_TO_JOB;
        }
        boolean lost = contact.strength() == EnemyContact.Strength.FORGOTTEN && stage != Stage.LOOKING;
        return lost ? afterLosing(contact) : Result.CARRY_ON;
    }

    private void glance(EnemyContact contact) {
        if (!state.keepGlancing()) {
            setOff(contact);
        }
    }

    private void setOff(EnemyContact contact) {
        stage = Stage.GOING;
        mode = PursuitMode.Look;
        mind.did(AiEventType.PURSUED, contact.body());
    }

    private void go(EnemyContact contact) {
        contact.refresh();
        if (!isNearEnough(contact) && goTo(contact)) {
            return;
        }
        stage = Stage.LOOKING;
        lookUntil = mind.now() + LOOK_FRAMES;
        mind.did(AiEventType.SEARCHED, contact.body());
    }

    private boolean isNearEnough(EnemyContact contact) {
        Body body = mind.body;
        double distance = mind.distanceTo(contact.x(), contact.z());
        double eyes = mind.bodyAimPoints.eyeY(body);
        return distance <= ARRIVAL_DISTANCE
                || (distance <= IN_VIEW_DISTANCE
                        && mind.fight.terrain().canSee(body.x(), eyes, body.z(), contact.x(), eyes, contact.z()));
    }

    private void look(EnemyContact contact) {
        turnOnTheSpot();
        if (mind.now() >= lookUntil) {
            stage = Stage.SEARCHING;
            if (!sent && state.distanceFromJob() > limit) {
                giveUp(contact);
            }
            sent = false;
        }
    }

    private void search(EnemyContact contact) {
        PursuitMode wanted =
                contact.strength() == EnemyContact.Strength.FORGOTTEN ? PursuitMode.None : modeFor(contact);
        if (wanted == PursuitMode.Forget) {
            giveUp(contact);
            return;
        }
        mode = wanted == PursuitMode.None ? mode : wanted;
        if (mode == PursuitMode.Look) {
            turnOnTheSpot();
        } else if (mode == PursuitMode.Glanc) {
            mind.turnTo(contact.x(), contact.z());
        } else if (mode == PursuitMode.GoTo && mind.distanceTo(contact.x(), contact.z()) > ARRIVAL_DISTANCE) {
            goTo(contact);
        }
    }

    private PursuitMode modeFor(EnemyContact contact) {
        NonCombatSpec.Search search = mind.contactTracker.alertness().isAtLeast(AlertLevel.Medium)
                ? nonCombatSpec.wary()
                : nonCombatSpec.calm();
        return contact.strength() == EnemyContact.Strength.WEAK ? search.weak() : search.strong();
    }

    private boolean goTo(EnemyContact contact) {
        return mind.goTo(
                contact.x(), contact.z(), mind.contactTracker.alertness().isAtLeast(AlertLevel.Medium));
    }

    private void turnOnTheSpot() {
        mind.body.locomotion().turnCalmlyTowards(mind.body.worldX(1, 0), mind.body.worldZ(1, 0));
    }

    /** The contact stays, and fades by its timers. */
    private void giveUp(EnemyContact contact) {
        mind.did(AiEventType.GAVE_UP, contact.body());
        givenUp = true;
    }

    private Result afterLosing(EnemyContact contact) {
        if (nonCombatSpec.lost() == LostBehavior.KeepLooking && stage != Stage.GLANCING) {
            stage = Stage.SEARCHING;
            return Result.CARRY_ON;
        }
        return nonCombatSpec.lost() == LostBehavior.FindAlarm && contact.wasDefinite()
                ? Result.FIND_ALARM
                : Result.RETURN_TO_JOB;
    }
}
