package aiprof.validators.rules.levels;

import aiprof.model.field.FieldValue;
import aiprof.model.field.Profile;
import aiprof.model.field.VectorValue;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.level.Door;
import aiprof.model.profile.level.LaserTripwire;
import aiprof.model.profile.level.LevelConsole;
import aiprof.model.profile.level.PatrolOrConsoleAction;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.workspace.ReferenceScope;
import java.util.List;

/** What several rules ask of a level's objects. */
final class LevelObjectQueries {
    private LevelObjectQueries() {}

    static List<PatrolOrConsoleAction> events(Profile owner) {
        if (owner instanceof LevelConsole console) {
            return console.events();
        }
        return owner instanceof Door door ? door.events() : ((LaserTripwire) owner).events();
    }

    /** Whether an object's list is in the file and nothing of it was dropped in reading, so that what it lacks is really lacking. */
    static boolean hasWholeList(Profile object, String tag, ReferenceScope scope) {
        return object.node().child(tag).isPresent()
                && scope.workspace().entryOf(object).stream()
                        .flatMap(entry -> entry.resource().problems().stream())
                        .noneMatch(problem -> problem.kind() == ReadProblemKind.UNEXPECTED_ELEMENT
                                && problem.field().startsWith(tag)
                                && problem.profile().equals(object.node().profileLabel()));
    }

    static VectorValue header(Profile object, String tag) {
        return (VectorValue) FieldValue.of(object.node().root().child("Header").child(tag));
    }

    static boolean isPresentAtStart(CharacterSpawn spawn) {
        return spawn.flags().lacks(SpawnFlag.NotInitiallyPresent);
    }
}
