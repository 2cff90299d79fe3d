package gateway

func (r router) learnRoutes() {}
