package aiprof.model.input;

import aiprof.model.bind.Binder;
import aiprof.model.profile.Kind;
import aiprof.model.shape.Envelope;
import aiprof.model.source.SourceFile;
import aiprof.model.xml.XmlReader;

/** Readies the parser and JAXB on another core. They take as long to start as the command line does to be understood. */
public final class Preloading implements Runnable {
    private Preloading() {}

    /** Returns at once. Whatever is needed before it is ready is simply waited for, or made by whoever needs it. */
    public static void start() {
        Thread thread = new Thread(new Preloading(), "preloading");
        thread.setDaemon(true);
        thread.start();
    }

    /** Most mods have a class, and most of the cost of the first kind is shared by all the others. */
    @Override
    public void run() {
        XmlReader.read(SourceFile.ofText("", "<Oni />"), Envelope::isOniTag);
        Kind.ONCC.table();
        Binder.prepare(Kind.ONCC.model());
    }
}
