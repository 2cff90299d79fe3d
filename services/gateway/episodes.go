package gateway

func (r router) episodeRoutes() {}
