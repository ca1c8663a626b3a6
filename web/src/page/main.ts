// The single-file page: the same front end, with a worker for its server. The order matters.
import "./web_storage";
import "./navigation";
import "./install";
import "../main";
