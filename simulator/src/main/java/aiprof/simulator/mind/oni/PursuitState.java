package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.AlertLevel;
import aiprof.model.profile.game.LostBehavior;
import aiprof.model.profile.game.PursuitMode;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.senses.Alertness;
import aiprof.simulator.world.senses.EnemyContact;

/** Pursuit of a contact that is not definite: go to its last known position, look around, then run a pursuit mode. */
final class PursuitState {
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

    private final OniMindContext oniMindContext;
    private final JobState jobState;
    private final NonCombatSpec nonCombatSpec;
    private final double limit;
    private Stage stage = Stage.GLANCING;
    private PursuitMode mode = PursuitMode.Look;
    private int lookUntil;
    private boolean sent;

    public PursuitState(OniMindContext oniMindContext, JobState jobState) {
        this.oniMindContext = oniMindContext;
        this.jobState = jobState;
        nonCombatSpec = oniMindContext.spec.duties();
        limit = oniMindContext.spec.combat().pursuitDistance();
    }

    /** Sends a reinforcement to the enemy at any distance, as a level script would, until it arrives. */
    public void setSent(boolean isSent) {
        sent = isSent;
    }

    /** Starts to pursue, if the AI is alert enough and the contact near enough. */
    public boolean start(EnemyContact contact, boolean alreadyChasing) {
        Alertness alertness = oniMindContext.contactTracker.alertness();
        if (contact.strength() == EnemyContact.Strength.FORGOTTEN
                || !(sent || alertness.isAtLeast(nonCombatSpec.investigateAlert()))) {
            return false;
        }
        double path = oniMindContext.pathTo(contact.x(), contact.z());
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

    public Result think(EnemyContact contact) {
        if (!contact.body().isAlive()) {
            return Result.RETURN_TO_JOB;
        }
        switch (stage) {
            case GLANCING -> glance(contact);
            case GOING -> go(contact);
            case LOOKING -> look();
            case SEARCHING -> search(contact);
        }
        return contact.strength() == EnemyContact.Strength.FORGOTTEN ? afterLosing(contact) : Result.CARRY_ON;
    }

    private void glance(EnemyContact contact) {
        if (jobState.keepGlancing()) {
            return;
        }
        if (modeFor(contact) == PursuitMode.Forget) {
            giveUp(contact);
        } else {
            setOff(contact);
        }
    }

    private void setOff(EnemyContact contact) {
        stage = Stage.GOING;
        mode = PursuitMode.Look;
        oniMindContext.did(AiEvent.PURSUED, contact.body());
    }

    private void go(EnemyContact contact) {
        contact.refresh();
        if (!isNearEnough(contact) && goTo(contact)) {
            return;
        }
        boolean tooFar = !sent && jobState.distanceFromJob() > limit;
        sent = false;
        if (tooFar) {
            giveUp(contact);
        } else {
            stage = Stage.LOOKING;
            lookUntil = oniMindContext.now() + LOOK_FRAMES;
            oniMindContext.did(AiEvent.SEARCHED, contact.body());
        }
    }

    private boolean isNearEnough(EnemyContact contact) {
        Body body = oniMindContext.body;
        double distance = oniMindContext.distanceTo(contact.x(), contact.z());
        double eyes = oniMindContext.bodyAimPoints.eyeY(body);
        return distance <= ARRIVAL_DISTANCE
                || (distance <= IN_VIEW_DISTANCE
                        && oniMindContext
                                .fight
                                .terrain()
                                .canSee(body.x(), eyes, body.z(), contact.x(), eyes, contact.z()));
    }

    private void look() {
        turnOnTheSpot();
        if (oniMindContext.now() >= lookUntil) {
            stage = Stage.SEARCHING;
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
            oniMindContext.turnTo(contact.x(), contact.z());
        } else if (mode == PursuitMode.GoTo && oniMindContext.distanceTo(contact.x(), contact.z()) > ARRIVAL_DISTANCE) {
            goTo(contact);
        }
    }

    private PursuitMode modeFor(EnemyContact contact) {
        NonCombatSpec.Search search = oniMindContext.contactTracker.alertness().isAtLeast(AlertLevel.Medium)
                ? nonCombatSpec.wary()
                : nonCombatSpec.calm();
        return contact.strength() == EnemyContact.Strength.WEAK ? search.weak() : search.strong();
    }

    private boolean goTo(EnemyContact contact) {
        return oniMindContext.goTo(
                contact.x(),
                contact.z(),
                oniMindContext.contactTracker.alertness().isAtLeast(AlertLevel.Medium));
    }

    private void turnOnTheSpot() {
        oniMindContext
                .body
                .locomotion()
                .turnCalmlyTowards(oniMindContext.body.worldX(1, 0), oniMindContext.body.worldZ(1, 0));
    }

    private void giveUp(EnemyContact contact) {
        oniMindContext.did(AiEvent.GAVE_UP, contact.body());
        oniMindContext.contactTracker.forget(contact);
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
