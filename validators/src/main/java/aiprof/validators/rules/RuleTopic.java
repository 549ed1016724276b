package aiprof.validators.rules;

import aiprof.validators.rule.Rule;
import java.util.Locale;

/** The subjects of the rules, in the manual's order. Each is a package here, and a folder of pages. */
public enum RuleTopic {
    READING("What OniSplit makes of a file"),
    REFERENCES("References between files"),
    SENSES("Sight, hearing and memory"),
    CLASSES("Aiming, dodging and jumping"),
    VALUES("Values in any profile"),
    WEAPONS("Weapons"),
    COMBAT("Combat profiles"),
    CHARACTERS("Characters"),
    MELEE("Melee profiles"),
    TECHNIQUES("Techniques"),
    ANIMATIONS("Animations"),
    LEVELS("Patrols, alarms, conversations and other level objects"),
    SCRIPTS("Level scripts"),
    PACKAGES("Packages and patches"),
    SPARRING("Arenas and sparring partners"),
    SETTINGS("aiprof's own comments and settings");

    private final String title;

    RuleTopic(String title) {
        this.title = title;
    }

    static RuleTopic of(Rule rule) {
        String name = rule.getClass().getPackageName();
        return valueOf(name.substring(name.lastIndexOf('.') + 1).toUpperCase(Locale.ROOT));
    }

    public String title() {
        return title;
    }

    String folder() {
        return name().toLowerCase(Locale.ROOT);
    }
}
