#include "bench/check/finding.h"

#define LOSES_ON_TIME "The engine loses on time. "
#define IS_FORFEITED "An illegal move forfeits the game. "

static const FindingText TEXTS[FINDING_COUNT] = {
    [CRASHES] = {"It crashes or exits", "The game is lost, and analysis ends with an error."},
    [NO_UCIOK] = {"It does not answer uci with uciok", "A GUI waits for uciok before all else."},
    [NO_FLUSH] = {"It does not flush its output",
                  "A pipe, unlike a terminal, holds lines back until they are flushed, so a GUI "
                  "waits for ever."},
    [NO_READYOK] = {"It does not answer isready with readyok",
                    "A GUI waits for readyok before each game."},
    [MISSPELLS_KEYWORD] = {"It writes a keyword in the wrong way",
                           "A client waits for ever for uciok, readyok or bestmove, unless that is "
                           "in lower case and has no prompt before it."},
    [STOPS_ANSWERING] = {"It stops answering", "A client takes it for hung, and the game is lost."},
    [NO_QUIT] = {"It does not exit on quit",
                 "A client waits for it to exit, or leaves it running."},
    [NO_BEST_MOVE] = {"It gives no bestmove",
                      "A client waits for one after every go, even where there is no legal move."},
    [SECOND_BEST_MOVE] =
        {"It gives a bestmove that no go asked for",
         "A client takes it for the answer to the next go, where it is the wrong move."},
    [IGNORES_DEPTH] = {"It ignores go depth", "A client that searches to a depth waits for ever."},
    [IGNORES_NODES] = {"It ignores go nodes",
                       "A client that searches to a node count waits for ever."},
    [IGNORES_MOVE_TIME] = {"It overruns go movetime",
                           "A match runner forfeits a move that takes longer than that."},
    [IGNORES_MATE] = {"It ignores go mate",
                      "A client that asks for a mate waits for ever, though there is one."},
    [OVERRUNS_CLOCK] = {"It overruns its clock",
                        LOSES_ON_TIME "wtime and btime are in milliseconds."},
    [READS_WRONG_CLOCK] = {"It spends its opponent's time",
                           LOSES_ON_TIME "White has wtime and winc, and Black has btime and binc."},
    [SPENDS_INCREMENT] = {"It spends the increment before it has it",
                          LOSES_ON_TIME "The increment is added only after the move."},
    [OVERRUNS_LAST_MOVE] = {"It overruns its clock at movestogo 1",
                            LOSES_ON_TIME "The new time is added only after the move."},
    [OVERRUNS_LOW_CLOCK] = {"It overruns a low clock",
                            LOSES_ON_TIME "Fast games often get this low."},
    [THINKS_AT_ZERO] = {"It goes on thinking with no time left",
                        LOSES_ON_TIME "Clients that allow for lag send clocks of zero and less, "
                                      "which do not mean \"no limit\"."},
    [NEEDS_EVERY_FIELD] =
        {"It overruns its clock when go leaves out a field", LOSES_ON_TIME
         "Clients leave out increments of zero, and the clock of an opponent who has none."},
    [IGNORES_STOP] = {"It ignores stop",
                      "A GUI hangs when its user ends analysis, or asks for a move now."},
    [LOSES_EARLY_STOP] =
        {"It misses a stop that comes straight after go",
         "Cute Chess sends one within a millisecond, and then waits for the move."},
    [DEAF_WHILE_SEARCHING] = {"It does not answer isready during a search",
                              "A client that checks on it takes it for hung."},
    [STOPS_AT_ISREADY] =
        {"It takes isready for stop",
         "A client that checks on it ends the search, and gets a move that it did not ask for."},
    [ENDS_INFINITE] = {"It ends go infinite by itself",
                       "A GUI expects no move before its stop, and may play it. A limit may be "
                       "left over from an earlier go."},
    [ENDS_PONDER] = {"It gives its move while it should ponder",
                     "Until ponderhit or stop it is the opponent's turn, even in a lost or mated "
                     "position, so the client drops the move or the game."},
    [IGNORES_PONDER_HIT] = {"It does not move in time after ponderhit",
                            LOSES_ON_TIME "Its clock runs from then on."},
    [LOSES_EARLY_PONDER_HIT] = {"It misses a ponderhit that comes straight after go",
                                LOSES_ON_TIME "An opponent with an only move replies that fast."},
    [ILLEGAL_BEST_MOVE] = {"Its bestmove is not legal",
                           IS_FORFEITED "So does 0000, however lost the position is."},
    [NO_MOVE_IN_A_HURRY] = {"It has no legal move when it must move at once", IS_FORFEITED
                            "Finish depth 1 in any case, or fall back on the first legal move."},
    [ILLEGAL_PONDER_MOVE] = {"Its ponder move is not legal",
                             "A client plays that move on its board to start pondering."},
    [ILLEGAL_LINE] = {"Its pv is not legal",
                      "A GUI shows a wrong line or cuts it, and match runners warn of it."},
    [MISSPELLS_MOVE] = {"It writes a move in the wrong way",
                        "Clients take it for an illegal move. Write e2e4, e7e8q and e1g1, and only "
                        "with UCI_Chess960 e1h1."},
    [MISREADS_MOVES] = {"It does not play the moves after position startpos",
                        IS_FORFEITED "That is how a GUI sends every game."},
    [MISREADS_LONG_GAME] = {"It loses track of a long game", IS_FORFEITED
                            "Look at the size of the input buffer, and of the game's history."},
    [KEEPS_OLD_POSITION] =
        {"It does not start afresh at each position command",
         IS_FORFEITED "A GUI sends the whole game before each move, and ucinewgame at most once."},
    [MISREADS_FEN] = {"It misreads position fen",
                      IS_FORFEITED "Books of openings and analysis use FENs."},
    [MISREADS_CASTLING] = {"It goes wrong after castling in the list of moves",
                           IS_FORFEITED "The rook must move too."},
    [MISREADS_RIGHTS] = {"It castles without the right to", IS_FORFEITED
                         "Rights come from the FEN alone, and go when the king or rook moves."},
    [MISREADS_EN_PASSANT] =
        {"It goes wrong with en passant", IS_FORFEITED
         "Look at the FEN's fourth field, and at how the position command plays pawn moves."},
    [MISREADS_PROMOTION] = {"It goes wrong after a promotion in the list of moves",
                            IS_FORFEITED "The fifth letter names the new piece."},
    [MISREADS_CHESS960] =
        {"It goes wrong with Chess960 castling",
         IS_FORFEITED "Rights come as the rook's file or as KQkq, and the king takes its rook."},
    [GIVES_UP_NEAR_DRAW] =
        {"It gives no legal move when a draw is near",
         IS_FORFEITED "The game goes on after a second repetition, and until the fiftieth move."},
    [INVENTS_MOVE] = {"It names a move where there is none",
                      "A GUI that analyses the end of a game shows it, and python-chess raises an "
                      "error. Answer bestmove 0000."},
    [UNREADABLE_INFO] =
        {"An info line cannot be read",
         "A GUI shows a wrong score or none. Write score cp 35 or score mate 3, in whole numbers."},
    [WRONG_MATE_SCORE] = {"Its mate score is wrong",
                          "A GUI shows a wrong mate. It is counted in moves, not plies, and is "
                          "negative for the side that is mated."},
    [WRONG_SCORE_SIGN] =
        {"Its score is not from its own side",
         "A GUI shows the wrong side ahead, and a match runner may adjudicate a won game as lost."},

    [NO_NAME] = {"It gives no id name", "A GUI and its saved games show the file's name instead."},
    [BAD_OPTION_LINE] = {"An option line is malformed",
                         "A GUI may leave the option out, or show a wrong default."},
    [GOES_PAST_LIMIT] = {"It searches well past its limit",
                         "Matches and suites at a fixed depth or node count are then not fair."},
    [IGNORES_SEARCH_MOVES] = {"It ignores searchmoves",
                              "A GUI cannot ask what it thinks of a certain move."},
    [ENDS_INFINITE_AT_MATE] = {"It ends go infinite once it has found mate",
                               "The protocol asks it to hold its move until stop."},
    [NO_SCORE_SHOWN] = {"It gives no score",
                        "A GUI has nothing to show, and a match runner cannot adjudicate."},
    [LINE_OF_ANOTHER_MOVE] = {"Its last pv does not begin with its bestmove",
                              "fastchess warns of that."},
    [MATE_IN_CENTIPAWNS] = {"It gives a mate as centipawns",
                            "A GUI shows a huge score instead of the mate. Write score mate 1."},
    [MISSES_SPECIAL_MATE] =
        {"It misses a mate in one by castling or under-promotion",
         "It finds other mates, so it may not generate that move. tura perft --diff would tell."},
    [OUTLIVES_INPUT] = {"It stays when its input ends",
                        "If a GUI crashes, the engine is left running."},
};

FindingText finding_text(Finding finding) {
    return TEXTS[finding];
}
