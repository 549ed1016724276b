package aiprof.model.input;

import aiprof.model.bind.Binder;
import aiprof.model.profile.Kind;
import aiprof.model.shape.Envelope;
import aiprof.model.source.SourceFile;
import aiprof.model.xml.XmlReader;

/** Initializes the parser and JAXB in the background, which takes about as long as parsing the command line. */
public final class Preloading implements Runnable {
    private Preloading() {}

    /** Returns immediately. Code that needs something early waits for it or initializes it itself. */
    public static void start() {
        Thread thread = new Thread(new Preloading(), "preloading");
        thread.setDaemon(true);
        thread.start();
    }

    /** Preloads the character class kind: most mods have one, and most of the cost is shared by all kinds. */
    @Override
    public void run() {
        XmlReader.read(SourceFile.ofText("", "<Oni />"), Envelope::isOniTag);
        Kind.ONCC.table();
        Binder.prepare(Kind.ONCC.model());
    }
}
