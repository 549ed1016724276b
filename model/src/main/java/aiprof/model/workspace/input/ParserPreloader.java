package aiprof.model.workspace.input;

import aiprof.model.field.JaxbBinder;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SourceFile;

/** Initializes the parser and JAXB in the background, which takes about as long as parsing the command line. */
public final class ParserPreloader implements Runnable {
    private ParserPreloader() {}

    /** Returns immediately. Code that needs something early waits for it or initializes it itself. */
    public static void start() {
        Thread thread = new Thread(new ParserPreloader(), "preloading");
        thread.setDaemon(true);
        thread.start();
    }

    /** Preloads the character class kind: most mods have one, and most of the cost is shared by all kinds. */
    @Override
    public void run() {
        XmlReader.read(SourceFile.ofText("", "<Oni />"), ProfileExtractor::isOniTag);
        ProfileKind.ONCC.table();
        JaxbBinder.prepare(ProfileKind.ONCC.model());
    }
}
