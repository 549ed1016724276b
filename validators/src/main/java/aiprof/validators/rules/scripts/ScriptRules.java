package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ScriptSyntaxError;
import aiprof.validators.rule.Rule;
import java.util.List;

/** Lists the rules about level scripts. */
public final class ScriptRules {
    private ScriptRules() {}

    public static List<Rule> all() {
        return List.of(
                new SyntaxRule("script-syntax", ScriptSyntaxError.Kind.GRAMMAR),
                new SyntaxRule("comment-joins-lines", ScriptSyntaxError.Kind.HIDDEN_LINE_END),
                new SplitToken(),
                new ScriptLimit(),
                new CallDepth(),
                new DuplicateDefinition(),
                new GlobalInitialValue(),
                new MissingMain(),
                new UnknownFunction(),
                new CallNotMade(),
                new DeveloperOnly(),
                new ArgumentType(),
                new ArgumentCount(),
                new ArgumentQuoting(),
                new ArgumentValue(),
                new MisplacedReturn(),
                new ElseRunsToo(),
                new AssignmentInBranch(),
                new UndeclaredVariable(),
                new TypeMismatch(),
                new DoubtfulExpression(),
                new ThreadMisuse(),
                new ScriptNotLoaded(),
                new DanglingArgument(),
                new PathNotJob(),
                new MissingFunction(),
                new UnfitFunction(),
                new DroppedScriptName(),
                new NeverCalled(),
                new NeverSpawned(),
                new NeverActivated(),
                new UnusedFlag());
    }
}
